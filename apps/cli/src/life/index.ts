import { Option } from 'commander';
import {
  bigWholeNumber,
  oneOf,
  shardOption,
  threadsOption,
  wholeNumber,
  type Command,
} from '../common/arguments';

const FILE =
  'an RLE, plaintext, Life 1.05, Life 1.06, macrocell or MCell file, gzipped or not, or one with an apgcode';
const OUTPUT = 'a .rle, .cells or .mc file, each perhaps .gz, or a .png; - for standard output';

const ruleOption = () =>
  new Option(
    '-r, --rule <rule>',
    "replace the file's rule, as in HighLife, B2-a/S12, 345/2/4 or B3/S23:T64,48",
  );

const ruleFilesOption = () =>
  new Option(
    '--rule-files <folder>',
    "where Golly's .rule files are, for a rule that is not built in",
  );

const memoryOption = () =>
  new Option('--max-memory <MB>', 'what the plane may fill before it collects garbage')
    .argParser(wholeNumber(1))
    .default(1024);

const formatOption = () =>
  new Option('--format <format>', 'rle, plaintext, macrocell or png, whatever the name').argParser(
    oneOf(['rle', 'plaintext', 'macrocell', 'png']),
  );

const imageOption = () =>
  new Option('--image-size <pixels>', 'the longest side that a PNG may have')
    .argParser(wholeNumber(2, 16_384))
    .default(1024);

/** Adds `recreo life`. */
export function register(program: Command): void {
  const life = program
    .command('life')
    .description('run, convert, identify and watch patterns of the Game of Life, and search soups')
    .examples({
      'Count its cells a billion generations on': 'recreo life run gun.rle --generations 2^30',
      'Watch it in the terminal': 'recreo life play gun.rle',
    });

  life
    .command('run')
    .description('run a pattern, and print its generation, population and size')
    .argument('<file>', `${FILE}; - for standard input`)
    .requiredOption('-g, --generations <count>', 'how many more: 1000, 1e9, 2^30', bigWholeNumber)
    .addOption(ruleOption())
    .addOption(ruleFilesOption())
    .option('-o, --output <file>', `write the result to ${OUTPUT}`)
    .addOption(formatOption())
    .addOption(imageOption())
    .addOption(memoryOption())
    .option('--json', 'print the figures as JSON, in decimal strings')
    .examples({
      'Get exact figures for a script': 'recreo life run gun.rle -g 1e18 --json',
      'Draw what an acorn leaves': 'recreo life run acorn.cells -g 5206 -o ash.png',
      'Run a rule table': 'recreo life run loop.rle -g 1000 --rule-files /usr/share/golly/Rules',
      'Run on a torus': "echo 'b2o$2o$bo!' | recreo life run - -g 500 -r B3/S23:T40,40",
    })
    .runs(async () => (await import('./run')).run);

  life
    .command('convert')
    .description('write a pattern in another format')
    .argument('<in>', `${FILE}; - for standard input`)
    .argument('<out>', OUTPUT)
    .addOption(ruleFilesOption())
    .addOption(formatOption())
    .addOption(imageOption())
    .examples({
      'Make a gzipped macrocell': 'recreo life convert breeder.lif breeder.mc.gz',
      'Show a pattern as dots and Os': 'recreo life convert gun.rle - --format plaintext',
    })
    .runs(async () => (await import('./output')).convert);

  life
    .command('identify')
    .description(
      'say whether a pattern dies, stands still, oscillates, moves or is a gun or a puffer',
    )
    .argument('<file>', `${FILE}; - for standard input`)
    .addOption(ruleOption())
    .addOption(ruleFilesOption())
    .option(
      '--max-generations <count>',
      'how long to wait for it to repeat',
      wholeNumber(0, 1e7),
      2048,
    )
    .addOption(memoryOption())
    .option('--json', 'print the answer as JSON')
    .examples({
      'Get its period, displacement and apgcode': 'recreo life identify ship.rle',
      'Look into an apgcode': 'echo xq4_153 | recreo life identify - --json',
    })
    .runs(async () => (await import('./identify')).identify);

  life
    .command('census')
    .description('count the objects that random soups leave, or that one pattern does')
    .argument('[file]', `in place of soups, ${FILE}; - for standard input`)
    .option('-r, --rule <rule>', 'any of two states and eight neighbours (default: B3/S23)')
    .option('-n, --soups <n>', 'how many soups to search (default: 10000)', wholeNumber(1))
    .option('-s, --seed <seed>', 'soup n is that of the seed SEED-n (default: 1)')
    .option(
      '--max-generations <count>',
      'what has not settled by then is counted as unsettled (default: 100000)',
      wholeNumber(0, 1e7),
    )
    .option(
      '--max-population <count>',
      'as is what grows to more cells than this (default for a soup: 20000)',
      wholeNumber(0, 2e6),
    )
    .addOption(threadsOption('-t, --threads <n>', 'how many soups to run at once'))
    .addOption(shardOption('search'))
    .option('-o, --output <file>', 'keep the counts and seeds there as JSON while it runs, or -')
    .option('--resume', 'keep what --output already has, and search the rest')
    .option('--json', 'print the counts as JSON')
    .examples({
      'Search on all cores': 'recreo life census -n 1e6 --seed mine',
      'Search an eighth of a run':
        'recreo life census -r HighLife -n 1e8 --shard 3/8 -o census-3.json',
      'Count what an acorn leaves': 'recreo life census acorn.cells',
    })
    .runs(async () => (await import('./census')).census);

  life
    .command('soup')
    .description("print a seed's 16 × 16 soup as RLE")
    .argument('<seed>', 'as recreo life census or Catagolue gives it')
    .option('-r, --rule <rule>', 'the rule to name in it', 'B3/S23')
    .examples({ 'Watch a find come about': 'recreo life soup mine-4711 > find.rle' })
    .runs(async () => (await import('./census')).printSoup);

  life
    .command('play')
    .description('animate a pattern in the terminal')
    .argument('<file>', FILE)
    .addOption(ruleOption())
    .addOption(ruleFilesOption())
    .addOption(memoryOption())
    .option('--paused', 'start stopped')
    .examples({ 'The keys are on the last line': 'recreo life play gun.rle' })
    .runs(async () => (await import('./play')).play);
}
