// The commands. Each takes the arguments from its own name on.
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "driver/options.h"

#define PROGRAM "attrgen"

ag_exit command_gen(int argc, char *argv[]);
ag_exit command_verify(int argc, char *argv[]);
ag_exit command_coverage(int argc, char *argv[]);
ag_exit command_examples(int argc, char *argv[]);
ag_exit command_records(int argc, char *argv[]);
ag_exit command_diff(int argc, char *argv[]);
ag_exit command_doc(int argc, char *argv[]);
ag_exit command_print(int argc, char *argv[]);
ag_exit command_import(int argc, char *argv[]);

#endif
