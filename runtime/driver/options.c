// Parsing a command line with getopt_long, and printing its help.
#include "driver/options.h"

#include "base/suggest.h"

#include <attrgen/str.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

// What getopt_long returns: for an operand, and for the first option that has no letter.
enum { OPERAND = 1, FIRST_LONG_CODE = 256, HELP_COLUMN = 28 };

void ag_options_add(ag_command_line *line, ag_option option) {
  line->options[line->option_count++] = option;
}

void ag_options_add_all(ag_command_line *line, const ag_option options[], size_t count) {
  for (size_t i = 0; i < count; i++)
    ag_options_add(line, options[i]);
}

static int code_of(const ag_command_line *line, size_t index) {
  char letter = line->options[index].letter;
  return letter ? letter : FIRST_LONG_CODE + (int)index;
}

static const ag_option *option_of(const ag_command_line *line, int code) {
  for (size_t i = 0; i < line->option_count; i++)
    if (code_of(line, i) == code)
      return &line->options[i];
  return NULL;
}

static void add_command(ag_buffer *out, const ag_command_line *line) {
  ag_excerpt_add_printable(out, ag_str_of(line->program));
  if (line->command)
    ag_buffer_format(out, " %s", line->command);
}

static void add_option_help(ag_buffer *out, const ag_option *option) {
  size_t start = out->size;
  if (option->letter)
    ag_buffer_format(out, "  -%c, --%s", option->letter, option->name);
  else
    ag_buffer_format(out, "      --%s", option->name);
  if (option->argument)
    ag_buffer_format(out, " %s", option->argument);
  if (out->size - start + 2 > HELP_COLUMN) {
    ag_buffer_add_char(out, '\n');
    start = out->size;
  }
  ag_buffer_format(out, "%*s%s\n", (int)(HELP_COLUMN - (out->size - start)), "", option->help);
}

static ag_exit print_help(const ag_command_line *line) {
  ag_buffer help = {0};
  ag_buffer_add_text(&help, "usage: ");
  add_command(&help, line);
  ag_buffer_format(&help, " [OPTION...] %s\n\n%s\n\noptions:\n", line->usage, line->about);
  for (size_t i = 0; i < line->option_count; i++)
    add_option_help(&help, &line->options[i]);
  ag_buffer_add_text(&help, "\nexample:\n  ");
  add_command(&help, line);
  ag_buffer_format(&help, " %s\n", line->example);
  ag_exit status = help.failed ? ag_console_error(line->program, "out of memory")
                               : ag_console_print(line->program, ag_buffer_text(&help));
  ag_buffer_free(&help);
  return status;
}

static ag_exit point_to_help(const ag_command_line *line) {
  ag_buffer command = {0};
  add_command(&command, line);
  const char *text = ag_buffer_text(&command).data;
  ag_console_note(line->program, "usage: %s [OPTION...] %s; see --help", text, line->usage);
  ag_buffer_free(&command);
  return AG_EXIT_NOT_DONE;
}

ag_exit ag_options_mistake(const ag_command_line *line, const char *message) {
  ag_console_error(line->program, "%s", message);
  return point_to_help(line);
}

static ag_exit reject_unknown(const ag_command_line *line, const char *word) {
  ag_console_error(line->program, "unknown option '%s'", word);
  word += strspn(word, "-");
  ag_suggestion guess = ag_suggest((ag_str){word, strcspn(word, "=")});
  for (size_t i = 0; i < line->option_count; i++)
    ag_suggest_consider(&guess, ag_str_of(line->options[i].name));
  if (!guess.found)
    return point_to_help(line);
  ag_console_note(line->program, "did you mean '--%s'?", guess.best.data);
  return AG_EXIT_NOT_DONE;
}

// getopt_long has refused `word`.
static ag_exit reject(const ag_command_line *line, const char *word) {
  const ag_option *option = option_of(line, optopt);
  if (!option)
    return reject_unknown(line, optopt ? (const char[]){'-', (char)optopt, '\0'} : word);
  if (option->argument)
    return ag_console_error(line->program, "option '%s' needs %s", word, option->argument);
  return ag_console_error(line->program, "option '--%s' takes no value", option->name);
}

static bool parse_number(const char *text, size_t *number) {
  char *end;
  errno = 0;
  *number = strtoul(text, &end, 10);
  return text[0] >= '0' && text[0] <= '9' && *end == '\0' && errno == 0;
}

static bool parse_choice(const char *text, const ag_option *option) {
  ag_splitter words = ag_str_split(ag_str_of(option->argument), AG_STR("|"), AG_KEEP_EMPTY);
  ag_str word;
  for (*option->choice = 0; ag_splitter_next(&words, &word); ++*option->choice)
    if (ag_str_equal(word, ag_str_of(text)))
      return true;
  return false;
}

static ag_exit add_word(const ag_command_line *line, ag_words *words, const char *word) {
  return AG_PUSH(NULL, words, word) ? AG_EXIT_FINE
                                    : ag_console_error(line->program, "out of memory");
}

static ag_exit store(const ag_command_line *line, const ag_option *option, const char *value) {
  if (option->flag)
    *option->flag = true;
  if (option->text)
    *option->text = value;
  if ((option->number && !parse_number(value, option->number)) ||
      (option->choice && !parse_choice(value, option)))
    return ag_console_error(line->program, "option '--%s' needs %s, not '%s'", option->name,
                            option->number ? "a whole number" : option->argument, value);
  return option->list ? add_word(line, option->list, value) : AG_EXIT_FINE;
}

static ag_exit parse_words(ag_command_line *line, int argc, char *argv[]) {
  char letters[2 * AG_MOST_OPTIONS + 3] = "-:"; // operands come in order, and we word the errors
  struct option names[AG_MOST_OPTIONS + 1] = {{0}};
  for (size_t i = 0, end = strlen(letters); i < line->option_count; i++) {
    const ag_option *option = &line->options[i];
    names[i] = (struct option){option->name, option->argument != NULL, NULL, code_of(line, i)};
    if (option->letter)
      letters[end++] = option->letter;
    if (option->letter && option->argument)
      letters[end++] = ':';
  }
  ag_exit status = AG_EXIT_FINE;
  optind = 0;
  for (int code; !status && (code = getopt_long(argc, argv, letters, names, NULL)) != -1;) {
    const ag_option *option = option_of(line, code);
    status = code == OPERAND ? add_word(line, &line->operands, optarg)
             : option        ? store(line, option, optarg)
                             : reject(line, argv[optind - 1]);
  }
  while (!status && optind < argc) // after "--"
    status = add_word(line, &line->operands, argv[optind++]);
  return status;
}

bool ag_options_parse(ag_command_line *line, int argc, char *argv[], ag_exit *status) {
  ag_options_add(line, (ag_option){"help", 'h', .help = "show this help", .flag = &line->help});
  *status = parse_words(line, argc, argv);
  if (*status)
    return false;
  if (line->help) {
    *status = print_help(line);
  } else if (line->operands.count < line->fewest_operands) {
    *status = ag_options_mistake(line, "a file name is missing");
  } else if (line->operands.count > line->most_operands) {
    ag_console_error(line->program, "unexpected '%s'", line->operands.items[line->most_operands]);
    *status = point_to_help(line);
  }
  return !line->help && !*status;
}

void ag_options_free(ag_command_line *line) {
  ag_free(NULL, line->operands.items);
  for (size_t i = 0; i < line->option_count; i++)
    if (line->options[i].list)
      ag_free(NULL, line->options[i].list->items);
}
