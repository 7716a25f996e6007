import { expect, test } from "vitest";
import { docx, paragraph, run, xlsx } from "../support/office.ts";
import { gist, read } from "../support/reading.ts";

test("Kahoot's sheet", async () => {
  const header = [
    "",
    "Question - max 120 characters",
    ...[1, 2, 3].map((n) => `Answer ${n} - max 75 characters`),
    "Time limit (sec) – 5, 10, 20",
    "Correct answer(s) - choose at least one",
  ];
  const rows = [
    [],
    ["", "Quiz template"],
    ["", "Add questions, and answers."],
    [],
    [],
    [],
    [],
    header,
    [1, "Which are odd?", 3, 2, 1, 20, "1,3"],
    [2, "Which is even?", 2, 1, "", 5, 1],
    [3, "", "", "", "", 20],
    [4],
  ];
  expect(await read(xlsx({ Sheet1: rows }))).toMatchObject({
    format: "xlsx",
    questions: [
      { answers: ["3", "1"], choices: ["3", "2", "1"], seconds: 20 },
      { answers: ["2"], choices: ["2", "1"], seconds: 5 },
    ],
    problems: [],
  });
});

test("Quizizz's sheet, with inline strings", async () => {
  const rows = [
    ["Question Text", "Question Type", "Option 1", "Option 2", "Correct Answer"],
    [
      "Text of the question\n(required)",
      "Question Type",
      "Text for option 1",
      "Text for option 2",
      "The correct option",
    ],
    ["The red planet", "Multiple Choice", "Venus", "Mars", 2],
    ["Our moon", "Fill-in-the-Blank", "Moon", "Luna"],
    ["Your favourite", "Poll", "Mars", "Venus"],
  ];
  expect(await gist(xlsx({ Sheet1: rows }, { isInline: true }))).toEqual([
    "The red planet => Mars of Venus, Mars",
    "Our moon => Moon | Luna",
    "line 5",
  ]);
});

test("a cell reads as the spreadsheet shows it", async () => {
  const styles =
    '<numFmts><numFmt numFmtId="164" formatCode="000"/><numFmt numFmtId="165" formatCode="dd/mm/yyyy"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>';
  const cells = [
    1969,
    0.1 + 0.2,
    { value: 0.25, style: 1 },
    { value: 25404, style: 2 },
    { value: 7, style: 3 },
    { value: 25404, style: 4 },
  ];
  const { questions } = await read(
    xlsx({ Sheet1: cells.map((cell) => ["What?", cell]) }, { styles }),
  );
  expect(questions.map(({ answers }) => answers[0])).toEqual([
    "1969",
    "0.3",
    "25%",
    "20 July 1969",
    "007",
    "20/07/1969",
  ]);
});

test("several sheets are rounds, and one that is no quiz is named", async () => {
  const { questions, problems } = await read(
    xlsx({
      Space: [["Red planet?", "Mars"]],
      Scores: [["Team", "Total"]],
      Sea: [["Largest ocean? Pacific"], [], ["Saltiest sea?"]],
    }),
  );
  expect(questions).toEqual([
    { kind: "text", question: "Red planet?", answers: ["Mars"], round: "Space" },
    { kind: "text", question: "Largest ocean?", answers: ["Pacific"], round: "Sea" },
  ]);
  expect(problems).toMatchObject([
    { line: 1, message: expect.stringContaining('"Scores" is a sheet') },
    { line: 3, message: expect.stringContaining("Sheet Sea") },
  ]);
});

test("a cell at the far corner of a sheet costs nothing", async () => {
  const cell = (at, text) => `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const sheet = `<worksheet><sheetData><row r="1">${cell("A1", "Red planet?")}${cell("B1", "Mars")}</row><row r="1048576">${cell("XFD1048576", "Stray?")}</row></sheetData></worksheet>`;
  expect(await gist(xlsx({ Sheet1: [] }, { parts: { "xl/worksheets/s0.xml": sheet } }))).toEqual([
    "Red planet? => Mars",
    "line 1048576",
  ]);
});

test("a Word document's headings, lists, bold, soft breaks and tables", async () => {
  const listed = (level) => `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`;
  const numbering =
    '<w:numbering><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl><w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>';
  const row = (...cells) =>
    `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(run(cell))}</w:tc>`).join("")}</w:tr>`;
  const body = [
    paragraph(run("Space"), '<w:pStyle w:val="Heading1"/>'),
    paragraph(run("Which pla") + run("net is red?"), listed(0)),
    paragraph(run("Venus", '<w:b w:val="0"/>'), listed(1)),
    paragraph(run("Ma", "<w:b/>") + run("rs", "<w:b/>"), listed(1)),
    paragraph(`${run("The ringed planet")}<w:r><w:br/></w:r>${run("Saturn")}`, listed(0)),
    paragraph(run("Sea"), '<w:pStyle w:val="Heading1"/>'),
    `<w:tbl>${row("Question", "Answer")}${row("Largest ocean?", "Pacific")}</w:tbl>`,
  ];
  expect(await gist(docx(body.join(""), { "word/numbering.xml": numbering }))).toEqual([
    "[Space] Which planet is red? => Mars of Venus, Mars",
    "[Space] The ringed planet => Saturn",
    "[Sea] Largest ocean? => Pacific",
  ]);
});

async function shownAs(id, value) {
  const styles = `<cellXfs><xf numFmtId="${id}"/></cellXfs>`;
  const { questions } = await read(xlsx({ Sheet1: [["When?", { value }]] }, { styles }));
  return questions[0].answers[0];
}

test.each([
  [31, 25404, "20 July 1969"],
  [47, 83.4 / 86_400, "01:23.4"],
  [32, 0.75, "18:00"],
  [55, 25404, "20 July 1969"],
  [55, 0.75, "18:00:00"],
])("Excel's built-in format %i shows %d as %s", async (id, value, expected) => {
  expect(await shownAs(id, value)).toBe(expected);
});

test("no built-in date or time shows as a number", async () => {
  for (const [first, last] of [
    [14, 22],
    [27, 36],
    [45, 47],
    [50, 58],
    [71, 81],
  ]) {
    for (let id = first; id <= last; id++)
      expect(await shownAs(id, 25404.75), `format ${id}`).toMatch(/Jul|\d:\d\d/);
  }
});

test("an exponent in Word is raised, and the end of an ordinal is not", async () => {
  const up = (text) => run(text, '<w:vertAlign w:val="superscript"/>');
  const body = [
    run("What is 2") + up("3") + run("? 8"),
    run("The 2") + up("nd") + run(" prefix below one? 10") + up("-2"),
  ];
  expect(await gist(docx(body.map((runs) => paragraph(runs)).join("")))).toEqual([
    "What is 2³? => 8",
    "The 2nd prefix below one? => 10⁻²",
  ]);
});

test("a Word document reads as if its tracked changes were accepted", async () => {
  const tracked = (change, runs) => `<w:${change}>${runs}</w:${change}>`;
  const deleted = tracked("del", "<w:r><w:delText>Venus</w:delText><w:br/></w:r>");
  const body = [
    paragraph(tracked("moveFrom", run("Rings? Saturn")), "<w:rPr><w:moveFrom/></w:rPr>"),
    paragraph(run("Which ") + tracked("moveFrom", run("red ")), "<w:rPr><w:del/></w:rPr>"),
    paragraph(
      `${run("is ")}${tracked("moveTo", run("red"))}${run("? Ma")}${deleted}${tracked("ins", run("rs"))}`,
    ),
    paragraph(
      tracked("moveTo", run("Rings? Saturn")),
      '<w:pPrChange><w:pPr><w:pStyle w:val="Heading1"/></w:pPr></w:pPrChange>',
    ),
  ];
  expect(await gist(docx(body.join("")))).toEqual(["Which is red? => Mars", "Rings? => Saturn"]);
});
