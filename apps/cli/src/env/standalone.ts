// `recreo env` alone, which the build puts into the Python package as one file.
import { runProgram } from '../common/program';
import { register } from '.';

await runProgram(register);
