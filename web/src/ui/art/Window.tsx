import { Line, Pair } from "./parts";

/** The kitchen's window on the meadow, 200 × 150, for use inside a larger drawing. */
export function WindowShapes() {
  return (
    <>
      <path d="M14 10h172v128H14z" fill="#bfe6f7" />
      <circle cx="152" cy="44" r="13" fill="#ffd968" />
      <path d="M14 104q50-34 100-6 40-20 72-10v50H14z" fill="#bfe29a" />
      <path d="M14 122q86-26 172-4v20H14z" fill="#9bcf68" />
      <Line d="M14 10h172v128H14zM14 72h172" colour="#fffdf8" width={7} />
      <Pair x={100}>
        <path d="M4 6h46Q48 60 20 88q9 22 7 46H4z" fill="#ee8a78" />
        <Line d="M18 12q0 40-6 66M34 12q-3 38-16 66" colour="#f7b1a2" width={4} />
        <Line d="M6 89h14" colour="#ffd968" width={7} />
      </Pair>
      <Line d="M2 6h196M4 142h192" colour="#c98d52" width={8} />
    </>
  );
}
