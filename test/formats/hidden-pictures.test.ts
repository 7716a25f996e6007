// Every picture here is red on its left half, which stands for the answer.
import { readFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, test } from "vitest";
import { tidyCopy } from "../../src/formats/tidy.ts";
import { openDocument, pdf, pptx, textBox } from "../support/documents.ts";
import { drawing, picture, relationships, turnedPhoto, wordMedia } from "../support/media.ts";
import { docx, paragraph, run, xlsx } from "../support/office.ts";
import { read } from "../support/reading.ts";

const POSTER = picture("blue", { width: 200, height: 100 });
const ASKED = "Which film is this?";
const [WHOLE, HIDDEN, HELD] = [["question 50% red"], ["question 0% red"], ["held back"]];

async function redIn(bytes) {
  const image = await loadImage(bytes);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const count = (channel) =>
    data.filter((value, at) => at % 4 === channel && value > 150 && data[at - channel + 1] < 120)
      .length;
  if (count(0) + count(2) === 0) return "neither red nor blue";
  const tenths = count(0) / (data.length / 40);
  return count(0) > 0 && tenths < 0.5 ? "a trace of red" : `${Math.round(tenths) * 10}% red`;
}

/** How red each picture is, or why its question is not asked. */
async function shown(file) {
  const { questions, problems, media } = await read(file);
  const looks = questions.flatMap((question) =>
    (question.media ?? []).map(async ({ side, hash }) => `${side} ${await redIn(media.get(hash))}`),
  );
  const causes = problems.map(({ message }) =>
    /is not asked.*partly hidden/.test(message) ? "held back" : message,
  );
  return [...(await Promise.all(looks)), ...causes];
}

const POINT = 12_700;
const pair = (name, keys, values) =>
  `<a:${name} ${keys.map((key, n) => `${key}="${values[n] * POINT}"`).join(" ")}/>`;
const at = ([x, y, ...size], turn = "", inner = "") =>
  `<a:xfrm ${turn}>${pair("off", ["x", "y"], [x, y])}${pair("ext", ["cx", "cy"], size)}${inner}</a:xfrm>`;
const [PLACE, LEFT] = [
  [100, 100, 200, 100],
  [100, 100, 100, 100],
];
const FILL = '<a:solidFill><a:srgbClr val="000000"/></a:solidFill>';
const preset = (name) => `<a:prstGeom prst="${name}"/>`;
const pic = ({ place = PLACE, turn, form = "", fill = drawing("p"), about = "" } = {}) =>
  `<p:pic><p:nvPicPr>${about}</p:nvPicPr>${fill}<p:spPr>${place ? at(place, turn) : ""}${form}</p:spPr></p:pic>`;
const box = (place = LEFT, looks = FILL, more = "", tag = "p:sp") =>
  `<${tag}><p:spPr>${at(place)}${looks}</p:spPr>${more}</${tag}>`;
const group = (shapes, place, [x, y, ...size], tag = "p:grpSp") =>
  `<${tag}><p:grpSpPr>${at(place, "", pair("chOff", ["x", "y"], [x, y]) + pair("chExt", ["cx", "cy"], size))}</p:grpSpPr>${shapes}</${tag}>`;
const PEN = `<a:noFill/><a:ln>${FILL}</a:ln>`;
const saying = (text, tag = "p:txBody") => `<${tag}><a:t>${text}</a:t></${tag}>`;

test.each(["title-under-a-box.pptx", "title-cropped-off.pdf"])("%s", async (name) => {
  const file = readFileSync(new URL(`../fixtures/misread/${name}`, import.meta.url));
  const redless = expect.stringMatching(/^question (0% red|neither)/);
  expect(await shown(file)).toEqual([redless, redless, redless]);
});

describe("PowerPoint", () => {
  const links = {
    p: "../media/p.png",
    g: "../media/g.png",
    j: "../media/j.jpg",
    l: "../slideLayouts/l.xml",
  };
  const placeholder = '<p:nvPr><p:ph idx="7"/></p:nvPr>';
  const deck = (...slides) =>
    pptx(
      slides.map((shapes) => ({ shapes, links })),
      {
        "ppt/presentation.xml": `<p:presentation>${slides.map((_, n) => `<p:sldId r:id="r${n}"/>`).join("")}<p:sldSz cx="${720 * POINT}" cy="${540 * POINT}"/></p:presentation>`,
        "ppt/slideLayouts/l.xml": `<p:sp><p:nvSpPr>${placeholder}</p:nvSpPr><p:spPr>${at(PLACE)}</p:spPr></p:sp>`,
        "ppt/media/p.png": POSTER,
        "ppt/media/g.png": solid("green"),
        "ppt/media/j.jpg": turnedPhoto(),
      },
    );
  function solid(colour) {
    const canvas = createCanvas(9, 9);
    Object.assign(canvas.getContext("2d"), { fillStyle: colour }).fillRect(0, 0, 9, 9);
    return canvas.encodeSync("png");
  }
  const asking = (shapes) => deck(textBox(ASKED) + shapes, textBox("Answer: Jaws"));
  const points = (...all) =>
    all
      .map(
        ([x, y], n) =>
          `<a:${n ? "lnTo" : "moveTo"}><a:pt x="${x}" y="${y}"/></a:${n ? "lnTo" : "moveTo"}>`,
      )
      .join("");
  const wedge = `<a:custGeom><a:pathLst><a:path w="9" h="9">${points([5, 0], [9, 0], [9, 9])}</a:path></a:pathLst></a:custGeom>`;
  const entrance = '<p:cTn presetClass="entr"><p:spTgt spid="5"/></p:cTn>';

  test.each([
    ["under a box", pic() + box(), HIDDEN],
    [
      "under a box that its style fills",
      pic() + box(LEFT, "", '<p:style><a:fillRef idx="1"/></p:style>'),
      HIDDEN,
    ],
    [
      "under two boxes that meet",
      pic() + box([100, 100, 50.3, 100]) + box([150.3, 100, 49.7, 100]),
      HIDDEN,
    ],
    ["under an oval", pic() + box([0, 0, 220, 300], preset("ellipse") + FILL), HIDDEN],
    [
      "under a thick line",
      pic() + box([150, 100, 0, 100], `${preset("line")}<a:ln w="${100 * POINT}">${FILL}</a:ln>`),
      HIDDEN,
    ],
    [
      "under a box in a scaled group",
      pic() + group(box([0, 0, 5, 10]), PLACE, [0, 0, 10, 10]),
      HIDDEN,
    ],
    [
      "in a group, under a box",
      group(pic({ place: [0, 0, 1, 1] }), PLACE, [0, 0, 1, 1]) + box(),
      HIDDEN,
    ],
    ["mirrored, under a box", pic({ turn: 'flipH="1"' }) + box([200, 100, 100, 100]), HIDDEN],
    ["turned, under a box", pic({ turn: 'rot="5400000"' }) + box([150, 50, 100, 100]), HIDDEN],
    ["placed by the layout, under a box", pic({ place: null, about: placeholder }) + box(), HIDDEN],
    [
      "cropped, under a box",
      pic({ fill: drawing("p", 'l="25000"') }) + box([100, 100, 67, 100]),
      HIDDEN,
    ],
    ["hanging off the slide", pic({ place: [-100, 100, 200, 100] }), HIDDEN],
    ["cut to a drawn shape", pic({ form: wedge }), HIDDEN],
    [
      "that overflows the shape it fills",
      box(
        LEFT,
        '<a:blipFill><a:blip r:embed="p"/><a:stretch><a:fillRect l="-100000"/></a:stretch></a:blipFill>',
      ),
      HIDDEN,
    ],
    [
      "under another",
      pic() + pic({ place: LEFT, fill: drawing("g") }),
      ["question neither red nor blue", ...HIDDEN],
    ],
    ["under a star", pic() + box(LEFT, preset("star5") + FILL), HELD],
    ["with a ring on it", pic() + box([120, 120, 30, 30], preset("ellipse") + PEN), HELD],
    ["with an arrow on it", pic() + box([120, 120, 60, 0], preset("line") + PEN), HELD],
    [
      "made grey",
      pic({ fill: '<p:blipFill><a:blip r:embed="p"><a:grayscl/></a:blip></p:blipFill>' }),
      ["question neither red nor blue"],
    ],
    ["cut to a heart", pic({ form: preset("heart") }), HELD],
    ["wholly under tiles", pic() + box() + box([200, 100, 100, 100]), HELD],
    ["with no place, under a box", pic({ place: null }) + box(), HELD],
    [
      "made a silhouette",
      pic({
        fill: '<p:blipFill><a:blip r:embed="p"><a:lum bright="-100000"/></a:blip></p:blipFill>',
      }),
      HELD,
    ],
    ["stored on its side, and cropped", pic({ fill: drawing("j", 'l="50000"') }), HELD],
    [
      "brought in over another",
      pic({ fill: drawing("g") }) + pic({ about: '<p:cNvPr id="5"/>' }) + entrance,
      [...HELD, ...HELD],
    ],
    [
      "with a numbered star on its corner",
      pic() + box([275, 100, 25, 25], preset("star5") + FILL, saying(7)),
      WHOLE,
    ],
    ["on a box", box([90, 90, 220, 120]) + pic(), WHOLE],
    ["beside a box", pic() + box([0, 100, 100.2, 100]), WHOLE],
    [
      "under a caption with no fill",
      pic() + box(LEFT, "<a:noFill/>", '<p:style><a:fillRef idx="1"/></p:style>'),
      WHOLE,
    ],
    [
      "in a thick frame",
      pic() + box(PLACE, `<a:noFill/><a:ln w="${9 * POINT}">${FILL}</a:ln>`),
      WHOLE,
    ],
    [
      "under a light tint",
      pic() +
        box(
          PLACE,
          '<a:solidFill><a:srgbClr val="000000"><a:alpha val="20000"/></a:srgbClr></a:solidFill>',
        ),
      WHOLE,
    ],
    [
      "behind all, with a star on it",
      pic({ place: [0, 0, 720, 540] }) + box([600, 0, 50, 50], preset("star5") + FILL),
      WHOLE,
    ],
    [
      "with a spare one beside the slide",
      pic() + pic({ place: [800, 0, 90, 90], fill: drawing("g") }),
      WHOLE,
    ],
  ])("a picture %s", async (_, shapes, expected) => {
    expect(await shown(asking(shapes))).toEqual(expected);
  });

  test("the reveal shows it uncovered, and the tidy copy keeps both as they are", async () => {
    const file = deck(textBox(ASKED) + pic() + box(), textBox("Answer: Jaws") + pic());
    const both = [...HIDDEN, "reveal 50% red"];
    expect(await shown(file)).toEqual(both);
    expect(await shown(tidyCopy(await read(file)).zip)).toEqual(both);
  });

  test("the tidy copy of a question that is held back has its words and no picture", async () => {
    const { text, zip } = tidyCopy(await read(asking(pic({ form: preset("heart") }))));
    expect([text.includes("// Answer: Jaws"), zip]).toEqual([true, undefined]);
  });

  test("a backdrop stays out of the questions, whatever lies on it", async () => {
    const slides = ["Capital of Peru?", "Lima", "Capital of Mali?", "Bamako"].map(
      (text, n) => pic({ place: [0, 0, 720, 540] }) + box([50 * n, 0, 90, 90]) + textBox(text),
    );
    expect(await shown(deck(...slides))).toEqual([]);
  });

  test("a linked picture that is cropped is not posted by its address", async () => {
    const shapes = textBox(ASKED) + pic({ fill: drawing("p", 'l="50000"') });
    const file = pptx([shapes, textBox("Answer: Jaws")], {
      "ppt/slides/_rels/s0.xml.rels":
        '<Relationships><Relationship Id="p" Target="https://example.org/1.png" TargetMode="External"/></Relationships>',
    });
    expect(await shown(file)).toEqual(HELD);
  });
});

describe("Word", () => {
  const extent = (size) => pair("extent", ["cx", "cy"], size);
  const inline = (inside) =>
    `<w:r><w:drawing><wp:inline>${extent([200, 100])}${inside}</wp:inline></w:drawing></w:r>`;
  const position = (way, from, offset) =>
    `<wp:position${way} relativeFrom="${from}"><wp:posOffset>${offset * POINT}</wp:posOffset></wp:position${way}>`;
  const floating = (inside, [x, y, ...size], { level = 9, behind = 0, wrap = "None" } = {}) =>
    `<w:r><w:drawing><wp:anchor relativeHeight="${level}" behindDoc="${behind}">${position("H", "column", x)}${position("V", "paragraph", y)}${extent(size)}<wp:wrap${wrap}/>${inside}</wp:anchor></w:drawing></w:r>`;
  const shape = box(LEFT, FILL, "", "wps:wsp");
  const numbered = box(LEFT, FILL, saying(7, "wps:txbx"), "wps:wsp");
  const drawn = box(LEFT, PEN, "", "wps:wsp");
  const cover = (options, y = 0) => floating(shape, [0, y, 100, 100], options);
  const old = (style, inside) =>
    `<w:r><w:pict><v:shape style="${style}">${inside}</v:shape></w:pict></w:r>`;

  test.each([
    ["grouped with a box", [inline(group(pic() + shape, PLACE, PLACE, "wpg:wgp"))], HIDDEN],
    ["floating under a box", [cover() + floating(pic(), [0, 0, 200, 100], { level: 1 })], HIDDEN],
    [
      "cropped the old way",
      [old("width:100pt;height:100pt", '<v:imagedata r:id="p" cropleft="32768f"/>')],
      HIDDEN,
    ],
    ["in a line, under a box", [inline(pic()) + cover()], HELD],
    ["under a box from the paragraph above", [cover({}, 30), inline(pic())], HELD],
    ["under a box from the paragraph below", [inline(pic()), cover({}, -100)], HELD],
    [
      "under a box of the old kind",
      [inline(pic()) + old("position:absolute;width:100pt;height:100pt", "")],
      HELD,
    ],
    ["under a long box with a number", [inline(pic()) + floating(numbered, [0, 0, 80, 20])], HELD],
    ["with a ring on it", [inline(pic()) + floating(drawn, [20, 20, 30, 30])], HELD],
    ["under a rule", [floating(drawn, [0, 12, 450, 1]), inline(pic())], WHOLE],
    ["with a number on its corner", [inline(pic()) + floating(numbered, [0, 0, 25, 25])], WHOLE],
    ["floating on a box", [cover({ level: 1 }) + floating(pic(), [0, 0, 200, 100])], WHOLE],
    ["with a box behind the text", [inline(pic()) + cover({ behind: 1 })], WHOLE],
    ["that makes way for a box", [inline(pic()) + cover({ wrap: "Square" })], WHOLE],
    [
      "inside a filled text box",
      [floating(box(LEFT, FILL, paragraph(inline(pic())), "wps:wsp"), [0, 0, 220, 120])],
      WHOLE,
    ],
    ["above a box", [inline(pic()), cover()], WHOLE],
  ])("a picture %s", async (_, runs, expected) => {
    const body = [run(ASKED), ...runs, run("Answer: Jaws")].map((one) => paragraph(one));
    expect(await shown(docx(body.join(""), wordMedia({ p: POSTER })))).toEqual(expected);
  });
});

test.each([
  ["under a box from another cell", 1, HIDDEN],
  ["beside a box", 0, WHOLE],
])("a picture in Excel %s", async (_, column, expected) => {
  const anchor = (from, offset, size, inside) =>
    `<xdr:oneCellAnchor><xdr:from><xdr:col>${from}</xdr:col><xdr:colOff>${offset * POINT}</xdr:colOff><xdr:row>1</xdr:row></xdr:from>${pair("ext", ["cx", "cy"], size)}${inside}</xdr:oneCellAnchor>`;
  const parts = {
    "xl/worksheets/_rels/s0.xml.rels": relationships({ d: "../drawings/d.xml" }),
    "xl/drawings/d.xml": `<xdr:wsDr>${anchor(2, 0, [80, 40], pic())}${anchor(column, 40, [48, 40], box())}</xdr:wsDr>`,
    "xl/drawings/_rels/d.xml.rels": relationships({ p: "../media/p.png" }),
    "xl/media/p.png": POSTER,
  };
  const rows = [
    ["Question", "Answer", "Picture"],
    [ASKED, "Jaws"],
  ];
  expect(await shown(xlsx({ Quiz: rows }, { parts }))).toEqual(expected);
});

describe("OpenDocument", () => {
  const style = (name, properties, kind = "graphic") =>
    `<style:style style:name="${name}"><style:${kind}-properties ${properties}/></style:style>`;
  const styles = [
    style("crop", 'fo:clip="rect(0in, 0in, 0in, 75pt)"'),
    style("clear", 'draw:fill="none" draw:stroke="none"'),
    style("ring", 'draw:fill="none"'),
    style("wide", 'style:column-width="100pt"', "table-column"),
    '<style:page-layout style:name="L"><style:page-layout-properties fo:page-width="10in" fo:page-height="7in"/></style:page-layout><style:master-page style:name="M" style:page-layout-name="L"/>',
  ].join("");
  const placed = (x, width, more) =>
    `svg:x="${x}pt" svg:y="0cm" svg:width="${width}pt" svg:height="100pt" ${more}`;
  const frame = (x = 0, width = 200, more = "") =>
    `<draw:frame ${placed(x, width, more)}><draw:image xlink:href="Pictures/p.png"/></draw:frame>`;
  const shape = (x = 0, more = "", type = "rectangle") =>
    `<draw:custom-shape ${placed(x, 100, more)}><draw:enhanced-geometry draw:type="${type}"/></draw:custom-shape>`;
  const p = (text) => `<text:p>${text}</text:p>`;
  const cell = (inside) => `<table:table-cell>${inside}</table:table-cell>`;
  const page = (text, shapes = "") =>
    `<draw:page draw:master-page-name="M"><draw:frame><draw:text-box>${p(text)}</draw:text-box></draw:frame>${shapes}</draw:page>`;
  const BODIES = {
    presentation: (shapes) => page(ASKED, shapes) + page("Answer: Jaws"),
    text: (shapes) => p(ASKED) + p(shapes) + p("Answer: Jaws"),
    spreadsheet: ([before, own]) =>
      `<table:table><table:table-column table:style-name="wide" table:number-columns-repeated="3"/><table:table-row>${["Question", "Answer", "Picture"].map(p).map(cell).join("")}</table:table-row><table:table-row>${cell(p(ASKED))}${cell(before + p("Jaws"))}${cell(own)}</table:table-row></table:table>`,
  };
  const cropped = frame(0, 100, 'draw:style-name="crop"');

  test.each([
    ["presentation", "cropped", cropped, HIDDEN],
    ["presentation", "under a box in a group", `${frame()}<draw:g>${shape()}</draw:g>`, HIDDEN],
    [
      "presentation",
      "under a turned box",
      frame() + shape(0, 'draw:transform="rotate (1.5707963) translate (0pt 100pt)"'),
      HIDDEN,
    ],
    ["presentation", "hanging off the slide", frame(-100), HIDDEN],
    ["presentation", "under a star", frame() + shape(0, "", "star5"), HELD],
    [
      "presentation",
      "cropped by an unknown measure",
      frame(0, 150, 'draw:style-name="crop"'),
      HELD,
    ],
    [
      "presentation",
      "with a ring on it",
      frame() + shape(0, 'draw:style-name="ring"', "ellipse"),
      HELD,
    ],
    ["presentation", "on a box", shape() + frame(), WHOLE],
    [
      "presentation",
      "under a shape with no fill",
      frame() + shape(0, 'draw:style-name="clear"'),
      WHOLE,
    ],
    ["text", "cropped", cropped, HIDDEN],
    ["text", "under a box", frame() + shape(0, 'text:anchor-type="paragraph"'), HELD],
    ["spreadsheet", "cropped", ["", cropped], HIDDEN],
    [
      "spreadsheet",
      "under a box from another cell",
      [shape(100, 'draw:z-index="1"'), frame()],
      HIDDEN,
    ],
    ["spreadsheet", "beside a box", [shape(0, 'draw:z-index="1"'), frame()], WHOLE],
  ])("a picture in a %s, %s", async (kind, _, shapes, expected) => {
    const parts = { "Pictures/p.png": POSTER };
    expect(await shown(openDocument(kind, BODIES[kind](shapes), { styles, parts }))).toEqual(
      expected,
    );
  });
});

test.each([
  ["clipped", { before: "112 580 50 100 re W n" }, HIDDEN],
  ["clipped to a triangle", { before: "114 580 m 160 580 l 160 680 l h W n" }, HIDDEN],
  ["with a hole clipped out", { before: "0 0 600 800 re 50 570 64 120 re W* n" }, HIDDEN],
  ["past the crop box", { x: 0, entries: "/CropBox[52 0 600 800]" }, HIDDEN],
  [
    "enlarged past the page, and clipped",
    { x: -350, y: 800, size: 800, before: "70 580 100 100 re W n" },
    HIDDEN,
  ],
  ["under a box", { after: "1 g 60 580 52 100 re f 0 g" }, HIDDEN],
  ["under a box with an outline", { after: "60 580 52 100 re B" }, HIDDEN],
  ["under a thick line", { after: "54 w 85 570 m 85 690 l S" }, HIDDEN],
  ["on a box", { before: "50 570 120 120 re f" }, WHOLE],
  ["after a clip that has ended", { before: "q 0 0 9 9 re W n Q" }, WHOLE],
  ["in a thin frame", { after: "60 580 100 100 re S" }, WHOLE],
])("a picture in a PDF, %s", async (_, { entries, ...more }, expected) => {
  const page = [
    { text: ASKED, y: 100 },
    { picture: "ff0000".repeat(48) + "0000ff".repeat(48), y: 220, size: 100, ...more },
    { text: "Answer: Jaws", y: 250 },
  ];
  expect(await shown(pdf([page], entries))).toEqual(expected);
});

test("a PDF with two pictured questions a page keeps the picture that a page break parts from its question", async () => {
  const asked = (n, y) => ({ text: `Which film is number ${n}?`, y });
  const answered = (n, y) => [
    { picture: `${n}0`.repeat(3), y, size: 100 },
    { text: `Answer: Film ${n}`, y: y + 30 },
  ];
  const pages = [1, 3, 5].map((n) => [
    ...(n === 1 ? [asked(n, 100)] : []),
    ...answered(n, 220),
    asked(n + 1, 300),
    ...answered(n + 1, 420),
    ...(n < 5 ? [asked(n + 2, 500)] : []),
  ]);
  const { questions } = await read(pdf(pages));
  expect(questions.map(({ media }) => media?.length)).toEqual([1, 1, 1, 1, 1, 1]);
});
