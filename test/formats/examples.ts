// A small file of each shape, with its format and how it reads.
const RED = "Which planet is red?";
const RINGS = "Which planet has rings?";
const TWO = [`${RED} => Mars`, `${RINGS} => Saturn`];
const CHOICE = [`${RED} => Mars of Venus, Mars`, `${RINGS} => Saturn of Saturn, Earth`];
const APART = [`${RED} => Mars of Mars, Venus, Earth`, `${RINGS} => Saturn of Saturn, Earth, Mars`];
const ROUNDS = [
  `[Space] ${RED} => Mars`,
  `[Space] ${RINGS} => Saturn`,
  "[Sea] Which ocean is largest? => Pacific",
];
const both = (shape) =>
  [
    [1, RED, "Mars"],
    [2, RINGS, "Saturn"],
  ]
    .map((parts) => shape(...parts))
    .join("\n");
const underHeadings = (heading) =>
  `${heading("Space")}\n1. ${RED} Mars\n2. ${RINGS} Saturn\n\n${heading("Sea")}\n1. Which ocean is largest? Pacific`;

export const TYPED = [
  ["no space", both((_, q, a) => q + a), TWO],
  ["brackets", both((n, q, a) => `${n}. ${q} (${a})`), TWO],
  ["Answer:", both((n, q, a) => `Q${n}) ${q} Answer: ${a}`), TWO],
  ["A:", both((_, q, a) => `Q: ${q} A: ${a}`), TWO],
  ["Ans -", both((n, q, a) => `${n}) ${q} Ans - ${a}`), TWO],
  ["an equals sign", both((_, q, a) => `${q} = ${a}`), TWO],
  ["a dash", both((n, q, a) => `${n} - ${q} – ${a}`), TWO],
  ["bold", both((_, q, a) => `- ${q} **${a}**`), TWO],
  ["spoiler bars", both((_, q, a) => `${q} ||${a}||`), TWO],
  ["a link", both((n, q, a) => `${n}. ${q} [${a}](https://example.com/${a}_(planet)?x=1)`), TWO],
  ["a remark", both((_, q, a) => `${q} (2 points) ${a} (easy)`), TWO],
  ["numbers with no dot", both((n, q, a) => `${n} ${q} ${a}`), TWO],
  ["bare next line", both((_, q, a) => `${q}\n${a}`), TWO],
  ["next line after a gap", both((n, q, a) => `${n}. ${q}\n\n${a}\n`), TWO],
  ["quoted next line", both((n, q, a) => `${n}. ${q}\n   > ${a}`), TWO],
  ["bulleted next line", both((n, q, a) => `${n}. **${q}**\n- ${a}`), TWO],
  ["labelled next line", both((n, q, a) => `**Q${n}:** ${q}\n**A${n}:** ${a}\n`), TWO],
  ["Q. and A.", both((_, q, a) => `Q. ${q}\nA. ${a}`), TWO],
  ["Question: and Answer:", both((_, q, a) => `Question: ${q}\nAnswer: ${a}\n`), TWO],
  [
    "a heading a question",
    both((n, q, a) => `### Question ${n}\n${q}\n\n#### Answer\n${a}\n`),
    TWO,
  ],
  ["a question as a heading", both((_, q, a) => `## ${q}\n\n${a}\n`), TWO],
  [
    "folded answers",
    both((n, q, a) => `${n}. ${q}\n<details>\n<summary>Show answer</summary>\n${a}\n</details>\n`),
    TWO,
  ],
  [
    "a Markdown table",
    `| # | Question | Answer |\n|--|---|---|\n${both((n, q, a) => `| ${n} | ${q} | **${a}** |`)}`,
    TWO,
  ],
  [
    "front matter, a title and rules",
    `---\ntitle: Quiz\n---\nFriday quiz\n\n1. No phones\n2. Have fun\n\n${both((n, q, a) => `${n}. ${q} ${a}`)}`,
    TWO,
  ],
  [
    "a wrapped question",
    `1. Which planet\n   is red?\n   Mars\n2. Which planet\nhas rings?\nSaturn`,
    TWO,
  ],
  [
    "no question mark",
    "Name the red planet. Answer: Mars\n2. The planet with rings - Saturn\nName our planet.\nEarth",
    [
      "Name the red planet. => Mars",
      "The planet with rings => Saturn",
      "Name our planet. => Earth",
    ],
  ],
  [
    "more after the question mark",
    "1. Who wrote Emma? Give the surname.\nAnswer: Austen",
    ["Who wrote Emma? Give the surname. => Austen"],
  ],
  [
    "answers that look like something else",
    "1. Legs on a spider?\n8\n2. Pi, roughly?\n3.14\n3. Who wrote of Narnia?\nC. S. Lewis\n4. Where do the scales meet?\n-40\n5. Who flew Apollo?\nNASA\n6. Two and two?\n4.",
    [
      "Legs on a spider? => 8",
      "Pi, roughly? => 3.14",
      "Who wrote of Narnia? => C. S. Lewis",
      "Where do the scales meet? => -40",
      "Who flew Apollo? => NASA",
      "Two and two? => 4.",
    ],
  ],
  [
    "alternatives",
    "Old name? Persia (Iran)\nSinger? Mel B / Scary Spice\nBand? AC/DC\nOdds? 1/6\nPoet? (John) Keats\nShow? M*A*S*H\nTag? <br>",
    [
      "Old name? => Persia | Iran",
      "Singer? => Mel B | Scary Spice",
      "Band? => AC/DC",
      "Odds? => 1/6",
      "Poet? => John Keats | Keats",
      "Show? => M*A*S*H",
      "Tag? => <br>",
    ],
  ],
  [
    "commas, colons and stars in lines",
    "In 1969, who walked first? Armstrong\nMaths: what is 2*3? 6\nIn full, what is `ls`? list",
    [
      "In 1969, who walked first? => Armstrong",
      "Maths: what is 2*3? => 6",
      "In full, what is `ls`? => list",
    ],
  ],
  [
    "a starred choice",
    `Q1.${RED}\n   A. Venus\n   B. Mars*\nQ2.${RINGS}\n   *A. Saturn\n   B. Earth`,
    CHOICE,
  ],
  [
    "a bold choice",
    `* ${RED}\n * Venus\n * **Mars**\n\n* ${RINGS}\n * **Saturn**\n * Earth`,
    CHOICE,
  ],
  [
    "a ticked choice",
    `${RED}\n\n- [ ] Venus\n- [x] Mars\n\n${RINGS}\n\n- Saturn ✅\n- Earth`,
    CHOICE,
  ],
  [
    "a named choice",
    `1. ${RED}\na) Venus\nb) Mars\n* Answer: Mars\n2. ${RINGS}\na) Saturn\nb) Earth\nCorrect answer: a) Saturn`,
    CHOICE,
  ],
  [
    "choices on one line",
    `${RED} A) Venus B) Mars Answer: B\n${RINGS}\nOptions: Saturn, Earth\nAnswer: Saturn`,
    CHOICE,
  ],
  [
    "numbered choices",
    `(1)${RED}\n1: Venus\n2: Mars\n2\n(2)${RINGS}\n1. Saturn\n2. Earth\nCorrect: 1`,
    CHOICE,
  ],
  [
    "wrong answers",
    `- Trivia Question: ${RED}\n  - Wrong: Venus\n  - Answer: Mars(easy)\n  - Wrong: Earth`,
    [APART[0]],
  ],
  ["## rounds", `# Quiz\n${underHeadings((name) => `## ${name}`)}`, ROUNDS],
  ["underlined rounds", underHeadings((name) => `${name}\n-----`), ROUNDS],
  ["bold rounds", underHeadings((name) => `**${name}:**`), ROUNDS],
  [
    "rounds in capitals",
    underHeadings((name) => name.toUpperCase()),
    ROUNDS.map((line) => line.replace(/\[\w+/, (name) => name.toUpperCase())),
  ],
  [
    "Round 2: rounds",
    underHeadings((name) => `Round 2: ${name}`),
    ROUNDS.map((line) => line.replace("[", "[Round 2: ")),
  ],
  ["answers at the end", `1. ${RED}\n2. ${RINGS}\n\nAnswers:\n1. Mars\n2. Saturn`, TWO],
  ["answers at the end, with no heading", `1. ${RED}\n2. ${RINGS}\n\n1. Mars\n2. Saturn`, TWO],
  [
    "answers at the end, on one line",
    `1. ${RED}\na) Venus\nb) Mars\n2. ${RINGS}\na) Saturn\nb) Earth\n\nAnswer key\n1. b, 2. a`,
    CHOICE,
  ],
  [
    "answers at the end, with their questions",
    `1. ${RED}\n2. ${RINGS}\n\n## Answers\n${both((n, q, a) => `${n}. ${q} ${a}`)}`,
    TWO,
  ],
  [
    "answers at the end, by round",
    `## Space\n1. ${RED}\n2. ${RINGS}\n## Sea\n1. Which ocean is largest?\n# ANSWERS\n## Sea\n1. Pacific\n## Space\n1. Mars\n2. Saturn`,
    ROUNDS,
  ],
  [
    "answers at the end, numbered through",
    `## Space\n1. ${RED}\n2. ${RINGS}\n## Sea\n4. Which ocean is largest?\n\nThe answers\n\n1. Mars\n2. Saturn\n4. Pacific`,
    ROUNDS,
  ],
  [
    "answers after each round",
    `## Rounds\n1. Space\n1. Sea\n1. Bar\n## Space\n1. ${RED}\n1. ${RINGS}\n\n<button>Show Answers</button>\n1. Mars\n1. Saturn\n## Sea\n1. Which ocean is largest?\n\nAnswers\n1. Pacific`,
    ROUNDS,
  ],
  [
    "a list of answers with a hole",
    `1. ${RED}\n2. Which planet is blue?\n3. ${RINGS}\n\nAnswers\n1. Mars\n3. Saturn\n4. Pluto`,
    [...TWO, "line 2", "line 8"],
  ],
  [
    "choices in two columns",
    `1. ${RED}\n A. Venus    C. Earth\n B. Mars    D. Pluto\nAnswer: C`,
    [`${RED} => Earth of Venus, Mars, Earth, Pluto`],
  ],
  [
    "wrapped choices",
    `1. ${RED}\n  A. The second\n  planet\n  B. The fourth\n  planet\nAnswer: B`,
    [`${RED} => The fourth planet of The second planet, The fourth planet`],
  ],
  [
    "a bare answer below choices",
    `${RED}\nA. Venus\nB. Mars\nMars\n${RINGS}\nA. Saturn\nB. Earth\nA`,
    CHOICE,
  ],
  ["Q1 and A1", both((n, q, a) => `Q${n} ${q}\nA${n} ${a}`), TWO],
  ["short labels", `1. ${RED} A. Mars\n2. ${RINGS} Ans Saturn – 2 points`, TWO],
  [
    "hints and remarks on their own lines",
    `1. ${RED}\nHint: a god of war\nMars\n2. ${RINGS}\n(2 points)\nSaturn`,
    TWO,
  ],
  [
    "answers that look like markup",
    "1. Film?\n2001: A Space Odyssey\n2. Shop?\n7-Eleven\n3. Singer?\nB. B. King\n4. Tag?\n#MeToo\n5. Light?\n300,000 km / s",
    [
      "Film? => 2001: A Space Odyssey",
      "Shop? => 7-Eleven",
      "Singer? => B. B. King",
      "Tag? => #MeToo",
      "Light? => 300,000 km / s",
    ],
  ],
  [
    "the answer Q",
    `Q: ${RED}\nA: Mars\nQ: Who equips Bond?\nA: Q`,
    [TWO[0], "Who equips Bond? => Q"],
  ],
  [
    "a forgotten answer before a farewell",
    `1. ${RED}\nMars\n2. ${RINGS}\n\nThanks for playing!`,
    [TWO[0], "line 3"],
  ],
  [
    "answers at the end, after their label",
    `1. ${RED}\n2. ${RINGS}\n\nAnswers: 1. Mars, 2. Saturn`,
    TWO,
  ],
  [
    "answers at the end, with instructions and strays",
    `1. Who wrote Emma? Surname only.\n2. ${RINGS}\n\nGood luck!\n\nAnswers\n1. Austen\n2. Saturn\nBonus: who? Me`,
    ["Who wrote Emma? Surname only. => Austen", TWO[1], "line 9"],
  ],
  ["choices with none marked", `${RED}\nA. Venus\nB. Mars\n${RINGS} Saturn`, [TWO[1], "line 1"]],
  [
    "an answer that is no choice",
    `${RED}\nA. Venus\nB. Mars\nAnswer: Pluto\n${RINGS} Saturn`,
    [TWO[1], "line 1"],
  ],
].map(([name, text, expected]) => [name, "lines", text, expected]);

export const TABLES = [
  ...[",", ";", "\t", "|", ":"].flatMap((mark) => [
    [
      `${JSON.stringify(mark)} with a header`,
      `ANSWER${mark}Question\n${both((_, q, a) => a + mark + q)}`,
      TWO,
    ],
    [`${JSON.stringify(mark)} with no header`, both((_, q, a) => q + mark + a), TWO],
  ]),
  [
    "sep=, titles and empty rows",
    `sep=;\nFriday quiz;;\n;;\nNo.;Question;Answer\n${both((n, q, a) => `${n};${q};${a}\n;;`)}\n3;;`,
    TWO,
  ],
  ["a header in unknown words", `Kysymys,Vastaus\n${both((_, q, a) => `${q},${a}`)}`, TWO],
  [
    "bad quotes and commas",
    'question,answer\n"Jaws" director?,Spielberg\n"In "Jaws", who swims?",Chrissie\n"Two\nlines?","A ""quote"""\nIn 1969, who walked?,Armstrong\nMetres in a km?,1,000\nNo answer?,',
    [
      '"Jaws" director? => Spielberg',
      'In "Jaws", who swims? => Chrissie',
      'Two lines? => A "quote"',
      "In 1969, who walked? => Armstrong",
      "Metres in a km? => 1,000",
      "line 8",
    ],
  ],
  [
    "a header for the answers only",
    "No,Country,Answer\n1,Peru,Lima\n2,Chad,",
    ["Peru => Lima", "line 3"],
  ],
  ["no column of questions", "Topic,Answer\nSpace,Mars", ["line 2"]],
  [
    "wrong answers called options",
    `Question,Correct Answer,Option 1,Option 2\n${RED},Mars,Venus,Earth\n${RINGS},Saturn,Earth,Mars\nMoons of Mars?,2,1,3`,
    [...APART, "Moons of Mars? => 2 of 2, 1, 3"],
  ],
  [
    "two tables side by side",
    `Question,Answer,,Question,Answer\n${RED},Mars,,${RINGS},Saturn`,
    TWO,
  ],
  [
    "choices in one cell",
    `Question,Options,Answer\n${RED},A) Venus B) Mars,B\n${RINGS},A) Saturn B) Earth,A`,
    CHOICE,
  ],
  [
    "numbered answers that are numbers",
    "Question,Answer 1,Answer 2,Correct Answer\nOne and one?,2,1,2",
    ["One and one? => 2 of 2, 1", "line 2"],
  ],
  ["Kotoba's thousands", 'Question,Answers,Comment\nMetres?,"1,000",x', ["Metres? => 1,000"]],
  [
    "a key by letter",
    `Question,Option A,Option B,Correct\n${RED},Venus,Mars,b\n${RINGS},Saturn,Earth,A`,
    CHOICE,
  ],
  [
    "a key by text",
    `question,choice1,choice2,answer\n${RED},Venus,Mars,mars\n${RINGS},Saturn,Earth,Saturn`,
    CHOICE,
  ],
  [
    "a key from 0",
    `Question,1,2,Correct Answer\n${RED},Venus,Mars,1\n${RINGS},Saturn,Earth,0`,
    CHOICE,
  ],
  [
    "a key by number, among numbers",
    `Question,A,B,C,Answer\nOne and one?,2,3,4,1\nOne and two?,2,3,4,2`,
    ["One and one? => 2 of 2, 3, 4", "One and two? => 3 of 2, 3, 4"],
  ],
  [
    "a key that could be either",
    `Question,A,B,Answer\nOne and one?,2,1,2`,
    ["One and one? => 2 of 2, 1", "line 2"],
  ],
  [
    "labelled choices with no header",
    `${RED},A) Venus,B) Mars,B\n${RINGS},A) Saturn,B) Earth,A`,
    CHOICE,
  ],
  [
    "wrong answers that spill over",
    `question,correct_answer,incorrect_answers\n${RED},Mars,Venus,Earth\n${RINGS},Saturn,Earth|Mars`,
    APART,
  ],
  [
    "wrong answers with no header",
    `${RED},Mars,Venus,Earth\n${RINGS},Saturn,Earth,Mars`,
    [...APART, "line 1", "line 2"],
  ],
  [
    "a round written once",
    `Round,Question,Answer\nSpace,${RED},Mars\n,${RINGS},Saturn\nSea,Which ocean is largest?,Pacific`,
    ROUNDS,
  ],
  [
    "Kotoba",
    'Question,Answers,Comment,Instructions,Render as\n明日,"あした,あす",Tomorrow,Type the reading!,Image',
    ["明日 => あした | あす"],
  ],
  [
    "Quizlet's tabs",
    "ion\ta charged atom, or molecule\nmole\tan amount",
    ["ion => a charged atom, or molecule", "mole => an amount"],
  ],
].map(([name, text, expected]) => [name, "csv", text, expected]);

export const TOOLS = [
  [
    "Anki",
    "anki",
    `#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nSky\tWhich <b>planet</b> is red?\tMars<br>\tplanets\nSky\t{{c1::Saturn}}&nbsp;has rings\t\t`,
    [TWO[0], "_____ has rings => Saturn"],
  ],
  [
    "Quizlet's dashes",
    "cards",
    "ion---a charged atom - or molecule\nmole---an amount",
    ["ion => a charged atom - or molecule", "mole => an amount"],
  ],
  [
    "Red",
    "red",
    `AUTHOR: Someone\nCONFIG:\n  bot_plays: false\n${RED}:\n- Mars\n- &four 4th\n"Agent: number?":\n  - 007\n  - No\n  - *four\nSequel?:\n- Alien: Covenant\nBroken: [\n${RED}:\n- 1.10`,
    [
      `${RED} => Mars | 4th`,
      "Agent: number? => 007 | No | 4th",
      "Sequel? => Alien: Covenant",
      `${RED} => 1.10`,
      "line 4",
      "line 13",
      "line 14",
    ],
  ],
  [
    "Red's old lists",
    "red-text",
    `${RED}\`Mars\`4th\nThe ringed one\`Saturn`,
    [`${RED} => Mars | 4th`, "The ringed one => Saturn"],
  ],
  [
    "Open Trivia DB",
    "opentdb",
    JSON.stringify(
      {
        any: [
          {
            category: "Sky",
            question: "Is Mars &quot;red&quot;?",
            correct_answer: "True",
            incorrect_answers: ["False"],
          },
          { question: RED },
        ],
      },
      null,
      1,
    ),
    ['[Sky] Is Mars "red"? => True of True, False', "line 12"],
  ],
  [
    "other JSON",
    "opentdb",
    JSON.stringify([
      { question: RED, options: ["Venus", "Mars"], answer: 1 },
      { question: RINGS, answers: ["Saturn", "Earth"], correct: 0 },
    ]),
    CHOICE,
  ],
  [
    "a code fence",
    "irc",
    "```text\nSky: the red planet*Mars\n```\n",
    ["Sky: the red planet => Mars"],
  ],
  [
    "JSON with a comment",
    "opentdb",
    `// Friday\n[{"question": "${RED}", "answer": "Mars"}]`,
    [TWO[0]],
  ],
  [
    "JSON that counts from 0",
    "opentdb",
    JSON.stringify([{ question: RED, options: ["Venus", "Mars"], correctIndex: 1 }]),
    [CHOICE[0]],
  ],
  [
    "Aiken",
    "aiken",
    `${RED}\nA. Venus\nB. Mars\nANSWER: B\nThe ringed one is\nA) Saturn\nB) Earth\nANSWER: A`,
    [CHOICE[0], "The ringed one is => Saturn of Saturn, Earth"],
  ],
  [
    "GIFT",
    "gift",
    `// a comment\n$CATEGORY: top/Sky\n\n::One::[html]<p>${RED}</p>{\n~Venus#no\n=Mars\n}\n\nMars is red.{T}\n\nMoon of Earth? {=Moon =Luna}\n\nThe {~Moon =Sun} is a star.\n\n1 \\= how many? {#1:0}\n\nMatch {=a -> b =c -> d}\n\nDiscuss. {}`,
    [
      `[Sky] ${CHOICE[0]}`,
      "[Sky] Mars is red. => True of True, False",
      "[Sky] Moon of Earth? => Moon | Luna",
      "[Sky] The _____ is a star. => Sun of Moon, Sun",
      "[Sky] 1 = how many? => 1",
      "line 17",
      "line 19",
    ],
  ],
  [
    "IRC",
    "irc",
    "Sky: the red planet*Mars*4th\nWhat is 2*3?*6\nSky: the ringed one*Saturn\nno star",
    [
      "Sky: the red planet => Mars | 4th",
      "What is 2*3? => 6",
      "Sky: the ringed one => Saturn",
      "line 4",
    ],
  ],
  [
    "MoxQuizz",
    "moxquizz",
    `# Question: none\nCategory: Sky\nQuestion: ${RED}\nAnswer: The planet #Mars#\nRegexp: (.*)*x\n\nCatgory: Sky\nQuestion: ${RINGS}\nAnswer: Saturn`,
    [`[Sky] ${RED} => The planet Mars | Mars`, `[Sky] ${TWO[1]}`],
  ],
  [
    "OpenTriviaQA",
    "opentriviaqa",
    `#Q Which planet\nis red?\n^ Mars\nA Venus\nB Mars\n\n#Q ${RINGS}\n^ Saturn\nA Saturn\nB Earth`,
    CHOICE,
  ],
];
