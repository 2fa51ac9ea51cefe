#include "c64export/media/carry_over.hpp"

#include <algorithm>
#include <bit>

namespace sixiron {
namespace {

bool isPack(const DiskFile& file) {
    constexpr std::size_t headerBytes = 9;
    if (!file.name.starts_with("PACK ") || file.bytes.size() < headerBytes)
        return false;
    // The first release began a pack with these letters.
    return packCheck(std::span(file.bytes).first(headerBytes)) == 0 ||
           std::string(file.bytes.begin(), file.bytes.end()).starts_with("SXP");
}

bool isScores(const DiskFile& file) {
    return file.name == "SCORES A" || file.name == "SCORES B";
}

/// What no export put on the disk. The boot file is on side 01, and has the disk's name.
std::vector<DiskFile> usersFiles(DiskContents disk) {
    if (std::erase_if(disk.files, isPack) > 0 && disk.id == "01")
        std::erase_if(disk.files, [&](const DiskFile& file) { return file.name == disk.name; });
    return std::move(disk.files);
}

}  // namespace

std::uint8_t packCheck(std::span<const std::uint8_t> header) {
    // The C64 turns its sum left and XORs a byte in, last byte first.
    std::uint8_t check = 0;
    for (const std::uint8_t byte : header)
        check = std::rotr(static_cast<std::uint8_t>(check ^ byte), 1);
    return check;
}

CarriedDisk carryOver(std::span<const std::uint8_t> old, std::span<const std::uint8_t> side,
                      int scoreBlocks) {
    const DiskContents before = readD64(old);
    const DiskContents game = readD64(side);
    int blocks = diskBlocks - blocksFor(game.files) - scoreFiles * scoreBlocks;
    auto entries = diskEntries - std::ssize(game.files) - (scoreBlocks > 0 ? scoreFiles : 0);
    std::vector<DiskFile> carried;
    bool complete = before.whole;
    for (DiskFile& file : usersFiles(before)) {
        const auto namesake = [&](const DiskFile& other) { return other.name == file.name; };
        const bool hasRoom = isScores(file) && blocksFor(file.bytes.size()) <= scoreBlocks;
        if (std::ranges::any_of(game.files, namesake) || std::ranges::any_of(carried, namesake) ||
            (!hasRoom && (blocksFor(file.bytes.size()) > blocks || entries <= 0))) {
            complete = false;
            continue;
        }
        blocks -= hasRoom ? 0 : blocksFor(file.bytes.size());
        entries -= hasRoom ? 0 : 1;
        carried.push_back(std::move(file));
    }
    return {appendToD64(side, carried), carried.size(), complete};
}

}  // namespace sixiron
