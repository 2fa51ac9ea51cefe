#include "c64export/media/carry_over.hpp"

#include <algorithm>

namespace sixiron {
namespace {

/// Two files of one block, and the copy that replacing one needs.
constexpr int scoreRoom = 3;

bool isPack(const DiskFile& file) {
    return file.name.starts_with("PACK ") &&
           std::string(file.bytes.begin(), file.bytes.end()).starts_with("SXP");
}

bool isScores(const DiskFile& file) {
    return (file.name == "SCORES A" || file.name == "SCORES B") && file.bytes.size() <= blockBytes;
}

/// What no export put on the disk. The boot file is on side 01, and has the disk's name.
std::vector<DiskFile> usersFiles(DiskContents disk) {
    if (std::erase_if(disk.files, isPack) > 0 && disk.id == "01")
        std::erase_if(disk.files, [&](const DiskFile& file) { return file.name == disk.name; });
    return std::move(disk.files);
}

}  // namespace

CarriedDisk carryOver(std::span<const std::uint8_t> old, std::span<const std::uint8_t> side, bool first) {
    const DiskContents before = readD64(old);
    const DiskContents game = readD64(side);
    int blocks = diskBlocks - blocksFor(game.files) - (first ? scoreRoom : 0);
    auto entries = diskEntries - std::ssize(game.files) - (first ? scoreRoom : 0);
    std::vector<DiskFile> carried;
    bool complete = before.whole;
    for (DiskFile& file : usersFiles(before)) {
        const auto namesake = [&](const DiskFile& other) { return other.name == file.name; };
        const bool hasRoom = first && isScores(file);
        if (std::ranges::any_of(game.files, namesake) || std::ranges::any_of(carried, namesake) ||
            (!hasRoom && (blocksFor(file.bytes.size()) > blocks || entries <= 0))) {
            complete = false;
            continue;
        }
        blocks -= hasRoom ? 0 : blocksFor(file.bytes.size());
        entries -= hasRoom ? 0 : 1;
        carried.push_back(std::move(file));
    }
    return {writeD64(game.name, game.id, game.files, carried), carried.size(), complete};
}

}  // namespace sixiron
