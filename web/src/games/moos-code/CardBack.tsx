import { steady } from "../../ui/steady";

/** A card lying face down, spotted like the cow. It fills its box. */
export const CardBack = steady(function CardBack() {
  return (
    <svg class="icon" viewBox="0 0 72 100" aria-hidden="true">
      <rect x="1" y="1" width="70" height="98" rx="10" fill="#fff" stroke="#d9c3a0" stroke-width="2" />
      <rect x="7" y="7" width="58" height="86" rx="6" fill="#d9503f" />
      <path
        d="M7 20q14-5 17 4T7 40zM44 7q-3 13 8 14t13 7V13q0-6-6-6zM65 66q-16-2-15 10t15 7zM16 93q-2-14 10-13t9 13z"
        fill="#fff"
        fill-opacity="0.35"
      />
      <circle cx="36" cy="50" r="20" fill="#fff8e7" />
      <path d="M24 47h24v9q0 6-6 6H30q-6 0-6-6z" fill="#3f8fc4" />
      <path d="M22 46h28" stroke="#2c6d9b" stroke-width="4" stroke-linecap="round" />
      <path d="M39 43l6-8" stroke="#c98d52" stroke-width="4" stroke-linecap="round" />
    </svg>
  );
});
