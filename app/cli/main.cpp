#include "app/cli/command.hpp"
#include "app/services/check.hpp"
#include "core/course/words.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <QGuiApplication>
#include <clocale>
#include <csignal>
#include <fmt/format.h>
#include <sstream>

namespace sixiron::cli {
namespace {

constexpr const char* footer = R"(Examples:
  sixiron check first-tee.golf.json
  sixiron shoot first-tee.golf.json --hole 1 --shots 32:50,20:12
  sixiron export first-tee.golf.json -o first-tee.d64
  sixiron shoot --help

Every command takes --json, and then prints one JSON value and nothing else on standard output.
Exit status: 0 done; 1 the project was read but fails; 2 bad usage, or a file that cannot be read or written.)";

void declare(CLI::App& app, const Command& command) {
    CLI::App* sub = app.add_subcommand(command.name, command.summary)->group("Commands");
    for (const Option& option : command.options) {
        const std::string names = option.name == "--output" ? "-o,--output" : option.name;
        if (option.name.starts_with('-') && option.value.empty())
            sub->add_flag(names)->description(option.help);
        else
            sub->add_option(names)
                ->description(option.help)
                ->type_name(option.value)
                ->required(option.required);
    }
    sub->add_flag("--json")->description("Print the result as one JSON value");
    std::string examples = "Examples:";
    for (const std::string& example : command.examples)
        examples += "\n  " + example;
    sub->footer(examples);
}

std::map<std::string, std::string> givenValues(const CLI::App& sub, const Command& command) {
    std::map<std::string, std::string> values;
    for (const Option& option : command.options)
        if (const CLI::Option* given = sub.get_option(option.name); given->count() > 0)
            values[option.name] = given->results().back();
    return values;
}

/// Prints why the command stopped, and gives what --json prints then.
Result stopped(int status, const std::string& message, const std::vector<Problem>& problems,
               const std::string& lines = "") {
    fmt::print(stderr, "{}", lines.empty() ? "sixiron: " + message + '\n' : lines);
    return {{{"error", message}, {"problems", problemsJson(problems)}}, "", status};
}

Result stopped(int status, const std::string& message) {
    return stopped(status, message, {{Severity::Error, "", message}});
}

Result run(const Command& command, Call& call) {
    try {
        try {
            Result result = command.run(call);
            call.endProgress();
            return result;
        } catch (...) {
            call.endProgress();
            throw;
        }
    } catch (const FileError& error) {
        return stopped(exitBadInput, error.what(), {{Severity::Error, error.place, error.cause}});
    } catch (const ProjectFailure& error) {
        return stopped(exitFailed, error.what(), error.problems,
                       problemsText(call.text("FILE"), error.problems));
    } catch (const std::invalid_argument& error) {
        return stopped(exitBadInput, error.what());
    } catch (const std::exception& error) {
        return stopped(exitFailed, error.what());
    }
}

std::unique_ptr<QCoreApplication> startQt(const Command& command, char** argv) {
    static int argumentCount = 1;
    std::unique_ptr<QCoreApplication> qt;
    if (command.paintsText) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qt = std::make_unique<QGuiApplication>(argumentCount, argv);
    } else {
        qt = std::make_unique<QCoreApplication>(argumentCount, argv);
    }
    QCoreApplication::setOrganizationName("Sixiron");
    QCoreApplication::setApplicationName("Sixiron");
    // Qt has just taken on the user's locale, and numbers must not depend on it.
    std::setlocale(LC_NUMERIC, "C");
    return qt;
}

std::string usageMessage(const CLI::App& app, const CLI::ParseError& error, std::string_view firstArgument) {
    if (!app.get_subcommands().empty())
        return fmt::format("{}; see `sixiron {} --help`", error.what(),
                           app.get_subcommands().front()->get_name());
    std::vector<std::string> names;
    for (const auto& entry : commands())
        names.push_back(entry.first);
    if (firstArgument.empty() || firstArgument.starts_with('-'))
        return fmt::format("name a command first: {}; see `sixiron --help`", oneOf(names));
    return unknownWord("command", firstArgument, names);
}

int finish(const Result& result, bool json) {
    const std::string out = json ? JsonOut::object(result.json).text() + '\n' : result.text;
    if (std::fwrite(out.data(), 1, out.size(), stdout) != out.size() || std::fflush(stdout) != 0) {
        std::perror("sixiron: standard output");
        return exitBadInput;
    }
    return Call::interrupted() ? exitInterrupted : result.status;
}

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // Passing a limit on the size of files is then an error to report, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
#endif

    CLI::App app("Checks, plays, solves and exports golf courses for the Commodore 64.", "sixiron");
    app.set_version_flag("--version", "sixiron " SIXIRON_VERSION);
    app.add_flag("--json")->group("");
    app.require_subcommand(1);
    app.get_formatter()->label("SUBCOMMAND", "COMMAND");
    for (const auto& entry : commands())
        declare(app, entry.second);
    app.footer(footer);

    const bool json = std::find(argv, argv + argc, std::string_view("--json")) != argv + argc;
    // CLI11 takes the arguments last first. `sixiron help check` is `sixiron check --help`.
    std::vector<std::string> arguments(std::reverse_iterator(argv + argc), std::reverse_iterator(argv + 1));
    if (!arguments.empty() && arguments.back() == "help") {
        arguments.pop_back();
        arguments.insert(arguments.begin(), "--help");
    }
    try {
        app.parse(std::move(arguments));
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        const bool version = dynamic_cast<const CLI::CallForVersion*>(&request) != nullptr;
        return finish({{{version ? "version" : "help", version ? SIXIRON_VERSION : text.str()}}, text.str()},
                      json);
    } catch (const CLI::ParseError& error) {
        return finish(stopped(exitBadInput, usageMessage(app, error, argc > 1 ? argv[1] : "")), json);
    }

    const CLI::App& sub = *app.get_subcommands().front();
    const Command& command = commands().at(sub.get_name());
    const auto qt = startQt(command, argv);
    std::map<std::string, std::string> values = givenValues(sub, command);
    if (json)
        values["--json"] = "true";
    Call call(std::move(values));
    return finish(run(command, call), json);
}

}  // namespace
}  // namespace sixiron::cli

int main(int argc, char** argv) {
    return sixiron::cli::main(argc, argv);
}
