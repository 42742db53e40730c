// Every test, in one process and one browser, as starting another is most of the cost.

import { after, describe } from "node:test";
import { finish } from "./browser.js";
import { testDesktop } from "./desktop.js";
import { testFiles } from "./files.js";
import { testMail } from "./mail.js";
import { testStorage } from "./storage.js";
import { testTouch } from "./touch.js";

// Much of a test is waiting.
describe("the page", { concurrency: 2 }, () => {
  after(finish);
  testDesktop();
  testTouch();
  testStorage();
  testFiles();
  testMail();
});
