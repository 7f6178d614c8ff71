import { texts } from "../../ui/language";
import de from "./lang/de.json";
import en from "./lang/en.json";
import pl from "./lang/pl.json";

export const t = texts({ en, pl, de });
