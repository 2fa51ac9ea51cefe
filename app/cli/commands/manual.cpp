#include "app/cli/command.hpp"

#include <fmt/format.h>

namespace sixiron::cli {
namespace {

constexpr std::string_view head = R"(.TH SIXIRON 1 "" Sixiron "User Commands"
.SH NAME
sixiron \- check, play, solve and export golf courses for the Commodore 64
.SH SYNOPSIS
.B sixiron
.I COMMAND
.RI [ OPTION ...]
.SH DESCRIPTION
Sixiron makes side-view golf games for the Commodore 64.
This program works on its project files,
.IR NAME .golf.json,
and needs no display.
.PP
Every command takes
.BR \-\-json ,
and then prints one JSON value and nothing else on standard output.
Holes are numbered from 1 through the whole project.
.SH COMMANDS
)";

constexpr std::string_view tail = R"(.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
The project was read but fails: its geometry, the C64's limits, or a proof.
.TP
.B 2
Bad usage, a file that cannot be read or written, or an error in what it holds.
.SH FILES
.TP
.I /usr/share/sixiron
Courses, example scripts and the project file's JSON Schema.
.TP
.I /usr/share/doc/sixiron
The full manual.
.SH SEE ALSO
.BR sixiron\-editor (1),
.BR x64sc (1)
)";

/// Text that roff prints as it is, and that can be copied into a shell.
std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char letter : text) {
        switch (letter) {
        case '\\':
            escaped += "\\e";
            break;
        case '-':
            escaped += "\\-";
            break;
        case '\'':
            escaped += "\\(aq";
            break;
        default:
            escaped += letter;
        }
    }
    return escaped;
}

Result run(Call& /*call*/) {
    std::string page(head);
    for (const auto& [name, command] : commands()) {
        page += fmt::format(".SS {}\n{}.\n", name, roff(command.summary));
        for (const Option& option : command.options)
            page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}{}.\n",
                                roff(option.name == "--output" ? "-o, --output" : option.name),
                                roff(option.value), roff(option.help), option.required ? " (required)" : "");
        page += ".PP\n.EX\n";
        for (const std::string& example : command.examples)
            page += roff(example) + '\n';
        page += ".EE\n";
    }
    page += tail;
    return {{{"roff", page}}, page};
}

const Registration registration({
    .name = "manual",
    .summary = "Print the manual page, in the form that man reads",
    .options = {},
    .examples = {"sixiron manual"},
    .run = run,
});

}  // namespace
}  // namespace sixiron::cli
