#include "app/cli/command.hpp"
#include "app/script/script.hpp"
#include "app/services/artwork.hpp"

#include <atomic>

namespace sixiron::cli {
namespace {

Result run(Call& call) {
    const Script script = loadScript(call.text("SCRIPT"));
    const Project before = call.has("FILE") ? call.project() : Project();
    const std::filesystem::path output = call.has("--output") ? call.output() : "";
    if (call.has("--hole") && !call.has("FILE"))
        throw UsageError("--hole needs a project");
    const auto deadline =
        std::chrono::steady_clock::now() + std::chrono::seconds(call.number("--timeout", INT_MAX));

    JsonItems printed;
    std::size_t printedBytes = 0;
    std::atomic<int> writeError = 0;
    // Beside --json the lines go to standard error, and the first of them are kept.
    const auto print = [&, json = call.has("--json")](std::string_view line) {
        std::FILE* stream = json ? stderr : stdout;
        std::fwrite(line.data(), 1, line.size(), stream);
        if (std::fputc('\n', stream) == EOF || std::fflush(stream) != 0)
            writeError = errno;
        printedBytes += line.size() + sizeof(JsonOut);
        if (json && printedBytes <= maxFileBytes)
            printed.emplace_back(line);
    };
    const auto cancelled = [&, user = call.control()] {
        return user.stopped() || writeError != 0 || std::chrono::steady_clock::now() > deadline;
    };
    const ScriptHost host{.projectFile = call.text("FILE"),
                          .currentHole = std::max(call.chosenHole(), 1),
                          .print = print,
                          .control = {.cancelled = cancelled}};
    const auto checkPrinting = [&] {
        if (writeError != 0)
            throw FileError("standard output",
                            "cannot be written: " + std::generic_category().message(writeError));
    };
    Project after;
    try {
        after = ScriptSession().run(script, before, host);
        checkPrinting();
    } catch (const ScriptError& error) {
        checkPrinting();
        if (error.kind == ScriptError::Kind::Syntax || error.kind == ScriptError::Kind::BadProject)
            throw UsageError(error.what());
        throw;
    }

    JsonMembers json{{"files", JsonOut::array({})}, {"backups", JsonOut::array({})}};
    if (!output.empty())
        json = call.save(movedTo(after, call.folder(), output.parent_path()));
    else if (after != before)
        call.note("The script changed the project. Add -o OUT to keep that.");
    json.insert(json.end(), {{"changed", after != before}, {"output", JsonOut::array(printed)}});
    return {json};
}

const Registration registration({
    .name = "run",
    .summary = "Run a Lua script that reads, edits, plays, solves or exports a project",
    .options = {{"SCRIPT", "", "The script, NAME.lua", true},
                {"FILE", "", "The project; without it, one with no planets"},
                {"--output", "OUT", "Save the project here as the script leaves it"},
                Option{"--hole", "N", "The hole that sixiron.hole() gives; 1 by default"}.whole(),
                Option{"--timeout", "SECONDS", "Cancel the script if it runs for longer"}.whole(1)},
    .examples = {"sixiron run spiral-cave.lua -o cave.golf.json",
                 "sixiron run sweep-gravity.lua first-tee.golf.json --hole 2 -o tuned.golf.json"},
    .run = run,
});

}  // namespace
}  // namespace sixiron::cli
