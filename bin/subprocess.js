const { load } = require("./load.js");

load(process.argv[2]);
