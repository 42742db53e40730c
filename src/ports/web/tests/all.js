// Every test, in one process and one browser, as starting another is most of the cost.

import { after, describe } from "node:test";
import { finish } from "./browser.js";
import { testDesktop } from "./desktop.js";
import { testFiles } from "./files.js";
import { testMail } from "./mail.js";
import { testStorage } from "./storage.js";
import { testTouch } from "./touch.js";

describe("the page", () => {
  after(finish);
  testDesktop();
  testTouch();
  testStorage();
  testFiles();
  testMail();
});
