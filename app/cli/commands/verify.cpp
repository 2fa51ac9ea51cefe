#include "app/services/verify.hpp"
#include "app/cli/cartridge_option.hpp"
#include "app/services/emulator.hpp"

namespace sixiron::cli {
namespace {

JsonOut verdictJson(const HoleVerdict& verdict) {
    JsonOut difference;
    if (const auto& at = verdict.difference)
        difference = JsonOut::row(
            {{"stroke", at->stroke}, {"frame", at->frame}, {"expected", at->expected}, {"found", at->found}});
    return JsonOut::row({{"hole", verdict.hole},
                         {"matches", verdict.matches()},
                         {"shots", formatShots(verdict.shots)},
                         {"holed", verdict.holed},
                         {"frames", verdict.frames},
                         {"difference", difference}});
}

Result run(Call& call) {
    VerifyOptions options{call.text("FILE"),  call.chosenHole(),       call.shots(),
                          call.has("--ntsc"), call.text("--emulator"), call.text("--roms")};
    const bool cartridge = call.has("--format") ? call.text("--format") == "crt" : call.has("--cartridge");
    const Cartridge kind =
        chosenCartridge(call, exportFormat(cartridge ? ExportKind::Cartridge : ExportKind::Disk));
    if (cartridge)
        options.cartridge = kind;
    std::vector<HoleVerdict> verdicts;
    try {
        verdicts = verifyProject(call.project(), options, call.control());
    } catch (const EmulatorError& error) {
        if (!error.output.empty())
            call.note(error.output);
        throw;
    }
    return {{{"holes", listJson(verdicts, verdictJson)}},
            describeVerdicts(verdicts) + summariseVerdicts(verdicts) + '\n',
            allMatch(verdicts) ? exitDone : exitFailed};
}

const Registration registration({
    .name = "verify",
    .summary = "Play each hole's solution in VICE, and compare every frame with the editor's",
    .options = {projectOption,
                holesOption,
                {"--shots", "A:P,...", "With --hole: play these shots instead of the solution"},
                Option{"--format", "NAME", "d64 or crt (default: d64)"}.among({"d64", "crt"}),
                cartridgeOption(),
                {"--ntsc", "", "Emulate an NTSC machine instead of a PAL one"},
                {"--roms", "DIR", "Run your own Commodore ROMs from this folder, with a true 1541"},
                {"--emulator", "COMMAND", "The VICE to run (default: x64, or else x64sc)"}},
    .examples = {"sixiron verify first-tee.golf.json",
                 "sixiron verify first-tee.golf.json --hole 2 --shots 32:50,20:12 --ntsc --emulator x64sc"},
    .run = run,
});

}  // namespace
}  // namespace sixiron::cli
