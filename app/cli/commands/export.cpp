#include "app/cli/cartridge_option.hpp"
#include "core/course/words.hpp"

#include <fmt/format.h>
#include <utility>

namespace sixiron::cli {
namespace {

const std::vector<Option> kitOptions{
    {"--address", "ADDR", "Kit: where it runs, a multiple of 256, such as 0x4000 (default 0x1000)"},
    {"--zero-page", "ADDR", "Kit: the engine's first byte of zero page (default 0x20)"},
    {"--workspace", "ADDR", "Kit: where the engine's variables go (default: the page after the kit)"},
    {"--split", "", "Kit: put each hole in a file of its own"},
    {"--small-tables", "", "Kit: multiply with 512 bytes of tables instead of 2 KB, more slowly"},
    {"--plain-opcodes", "", "Kit: use no unintended opcodes, for a 65C02 or 65816"},
};

/// Without --format, the output's ending decides.
ExportFormat chosenFormat(const Call& call) {
    const std::string ending = foldName(utf8(call.output().extension()));
    if (!call.has("--format") && ending == ".asm")
        throw UsageError("every assembler reads .asm files, so say which one with --format");
    for (const ExportFormat& format : exportFormats())
        if (call.has("--format") ? format.name == call.text("--format") : format.extension == ending)
            return format;
    return exportFormat(call.has("--cartridge") ? ExportKind::Cartridge : ExportKind::Disk);
}

std::optional<int> address(const Call& call, const std::string& option) {
    if (!call.has(option))
        return std::nullopt;
    if (const std::optional<int> value = parseAddress(call.text(option)))
        return value;
    throw UsageError(fmt::format("{} must be an address such as 0xC000, '$C000' or 49152, not {}", option,
                                 quote(call.text(option))));
}

KitOptions chosenKit(const Call& call, const ExportFormat& format) {
    for (const Option& option : kitOptions)
        if (format.kind != ExportKind::Kit && call.has(option.name))
            throw UsageError(
                fmt::format("{} is for the kit's formats, not for {}", option.name, format.name));
    KitOptions kit{.workspace = address(call, "--workspace"),
                   .engine = {!call.has("--small-tables"), !call.has("--plain-opcodes")},
                   .split = call.has("--split")};
    kit.address = address(call, "--address").value_or(kit.address);
    kit.zeroPage = address(call, "--zero-page").value_or(kit.zeroPage);
    return kit;
}

Result run(Call& call) {
    const ExportFormat format = chosenFormat(call);
    std::size_t warned = 0;
    const auto warn = [&](const std::vector<Problem>& warnings) {
        call.endProgress();
        fmt::print(stderr, "{}",
                   problemsText(call.text("FILE"),
                                std::span(warnings).subspan(std::exchange(warned, warnings.size()))));
    };
    const bool explores = call.has("--explore");
    const ExportOptions options{
        .format = format,
        .source = call.text("FILE"),
        .hole = explores ? call.number("--hole") : call.chosenHole(),
        .shots = call.shots(),
        .solve = !call.has("--no-solve"),
        .kit = chosenKit(call, format),
        .cartridge = chosenCartridge(call, format),
        .explore = explores ? std::optional(explore::parsePlanetPlace(call.text("--explore"))) : std::nullopt,
        .beforeProof = warn,
        .film = call.number("--film")};
    const Export done = prepareExport(call.project(), call.output(), options, call.control());
    const Kept kept = writeExport(done);
    warn(done.warnings);
    fmt::print(stderr, "{}", kept.text);

    JsonMembers json = exportJson(done, kept);
    json.insert(json.end(), {{"format", format.name},
                             {"sides", done.disk.sides},
                             {"blocks", done.disk.blocks},
                             {"boot_seconds", done.disk.times.title},
                             {"loading_seconds", done.disk.times.total},
                             {"program_bytes", done.memory.programBytes},
                             {"hole_bytes", done.memory.peakBytes},
                             {"hole_budget", done.memory.budgetBytes}});
    return {json, describeExport(done)};
}

std::vector<Option> options() {
    std::vector<Option> all{
        projectOption,
        {"--output", "OUT", "The file to write; labels, further disks and the kit's folder go beside it",
         true},
        Option{"--format", "NAME",
               "d64, prg, crt, bin, ca65, acme, 64tass, kickass or c (default: by OUT's ending, or d64)"}
            .among(exportFormatNames()),
        cartridgeOption(),
        Option{"--hole", "N", "Boot straight into this hole; or put only this hole in the kit"}.whole(),
        {"--explore", "GALAXY:INDEX",
         "Prove this planet of Explore alone, and boot into it; --hole is then 1 to 9"},
        {"--shots", "A:P,...", "With --hole: the game plays these shots by itself"},
        Option{"--film", "N", "Boot straight into this film"}.whole(1),
        {"--no-solve", "",
         "Skip the solver: no suggested pars, no demonstration, no proof that holes can be finished"}};
    all.insert(all.end(), kitOptions.begin(), kitOptions.end());
    return all;
}

const Registration registration({
    .name = "export",
    .summary = "Make a C64 disk, program or cartridge, or a kit for a build of your own",
    .options = options(),
    .examples = {"sixiron export first-tee.golf.json -o first-tee.d64",
                 "sixiron export first-tee.golf.json -o pond.d64 --hole 2 --shots 32:50,20:12",
                 "sixiron export first-tee.golf.json -o course.s --format ca65 --address 0x4000"},
    .run = run,
});

}  // namespace
}  // namespace sixiron::cli
