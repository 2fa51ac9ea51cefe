#include "app/cli/command.hpp"
#include "app/services/check.hpp"
#include "app/services/users_cache.hpp"
#include "core/course/words.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <QCoreApplication>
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

/// Has CLI11 judge an option's range or choices, and gives its verdict in the words of our other messages.
void constrain(CLI::Option& parsed, const Option& option) {
    const auto [min, max] = option.range.value_or(std::pair(0, 0));
    const CLI::Validator judge =
        option.range ? CLI::Validator(CLI::Range(min, max)) : CLI::Validator(CLI::IsMember(option.choices));
    const std::string wanted = !option.range    ? oneOf(option.choices)
                               : min == INT_MIN ? "a whole number"
                                                : fmt::format("a whole number from {} to {}", min, max);
    parsed.transform([judge, wanted, &option](const std::string& given) {
        std::string text = foldName(given);
        // CLI11 would read 010 as octal.
        if (option.range)
            text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
        if (!judge(text).empty())
            throw UsageError(fmt::format("{} must be {}, not {}", option.name, wanted, quote(given)));
        return text;
    });
}

void declare(CLI::App& app, const Command& command) {
    CLI::App* sub = app.add_subcommand(command.name, command.summary)->group("Commands");
    for (const Option& option : command.options) {
        const std::string names = option.name == "--output" ? "-o,--output" : option.name;
        const bool flag = option.name.starts_with('-') && option.value.empty();
        CLI::Option* parsed = flag ? sub->add_flag(names) : sub->add_option(names)->type_name(option.value);
        parsed->description(option.help)->required(option.required);
        if (option.range || !option.choices.empty())
            constrain(*parsed, option);
    }
    sub->add_flag("--json")->description("Print the result as one JSON value");
    std::string examples = "Examples:";
    for (const std::string& example : command.examples)
        examples += "\n  " + example;
    sub->footer(examples);
}

Call::Values givenValues(const CLI::App& sub, const Command& command) {
    Call::Values values;
    for (const Option& option : command.options)
        if (const CLI::Option* given = sub.get_option(option.name); given->count() > 0 && option.range)
            values[option.name] = given->as<int>();
        else if (given->count() > 0)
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

Result run(const Command& command, Call::Values values) {
    std::string file;
    try {
        Call call(std::move(values));
        file = call.text("FILE");
        return command.run(call);
    } catch (const FileError& error) {
        return stopped(exitBadInput, error.what(), {{Severity::Error, error.place, error.cause}});
    } catch (const ProjectFailure& error) {
        return stopped(exitFailed, error.what(), error.problems, problemsText(file, error.problems));
    } catch (const UsageError& error) {
        return stopped(exitBadInput, error.what());
    } catch (const std::logic_error& error) {
        return stopped(exitFailed, fmt::format("a fault in Sixiron itself: {}", error.what()));
    } catch (const std::exception& error) {
        return stopped(exitFailed, error.what());
    }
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
    } catch (const UsageError& error) {
        return finish(stopped(exitBadInput, error.what()), json);
    }

    int qtArguments = 1;
    const QCoreApplication qt(qtArguments, argv);
    // Qt has just taken on the user's locale, and numbers must not depend on it.
    std::setlocale(LC_NUMERIC, "C");
    useUsersCache();
    const CLI::App& sub = *app.get_subcommands().front();
    const Command& command = commands().at(sub.get_name());
    Call::Values values = givenValues(sub, command);
    if (json)
        values["--json"] = "true";
    return finish(run(command, std::move(values)), json);
}

}  // namespace
}  // namespace sixiron::cli

int main(int argc, char** argv) {
    return sixiron::cli::main(argc, argv);
}
