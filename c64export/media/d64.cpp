#include "c64export/media/d64.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <set>
#include <stdexcept>
#include <utility>

namespace sixiron {
namespace {

constexpr int trackCount = 35;
constexpr int directoryTrack = 18;
constexpr int dosInterleave = 10;
constexpr int fastInterleave = 4;
constexpr int turnMs = 200;
/// Sectors that pass while the fast loader moves the head by a track.
constexpr int stepSectors = 2;
/// A 1541 formats each track so many hundredths of a turn after the one before, and VICE lays an image out
/// likewise.
constexpr int trackSkew = 36;
constexpr std::size_t sectorSize = 256;
constexpr std::size_t entrySize = 32;
constexpr std::size_t entriesPerSector = sectorSize / entrySize;
constexpr std::uint8_t padding = 0xA0;
constexpr std::uint8_t lockedBit = 0x40;

struct Block {
    int track = 0;
    int sector = 0;
};

int sectorsOn(int track) {
    return track <= 17 ? 21 : track <= 24 ? 19 : track <= 30 ? 18 : 17;
}

std::size_t offsetOf(Block block) {
    int index = block.sector;
    for (int track = 1; track < block.track; ++track)
        index += sectorsOn(track);
    return static_cast<std::size_t>(index) * sectorSize;
}

void putPair(std::uint8_t* at, int first, int second) {
    at[0] = static_cast<std::uint8_t>(first);
    at[1] = static_cast<std::uint8_t>(second);
}

void putName(std::uint8_t* at, std::string_view name) {
    std::fill_n(at, diskNameLength, padding);
    std::copy(name.begin(), name.end(), at);
}

/// A formatted disk. The block availability map in the image is the only record of what is free.
class Disk {
public:
    Disk(std::string_view name, std::string_view id) {
        std::uint8_t* header = data({directoryTrack, 0});
        putPair(header, directoryTrack, 1);
        header[2] = 'A';
        for (int track = 1; track <= trackCount; ++track) {
            const int free = (1 << sectorsOn(track)) - 1;
            putPair(map(track), sectorsOn(track), free);
            putPair(map(track) + 2, free >> 8, free >> 16);
        }
        std::fill(header + 0x90, header + 0xAB, padding);
        putName(header + 0x90, name);
        putPair(header + 0xA2, id[0], id[1]);
        putPair(header + 0xA5, '2', 'A');
        take({directoryTrack, 0});
        directory_ = take({directoryTrack, 1});
        putPair(data(directory_), 0, 0xFF);
    }

    /// One that this class has written, with at least one file.
    explicit Disk(std::span<const std::uint8_t> image)
        : image_(image.begin(), image.end()), directory_{directoryTrack, 1}, isEmpty_(false) {
        while (data(directory_)[0] != 0)
            directory_.sector = data(directory_)[1];
        while (entries_ < entriesPerSector && data(directory_)[entrySize * entries_ + 2] != 0)
            ++entries_;
    }

    void add(const DiskFile& file) {
        const int interleave = std::exchange(isEmpty_, false) ? dosInterleave : fastInterleave;
        std::uint8_t* entry = nextEntry();
        entry[2] = file.type;
        putName(entry + 5, file.name);
        const int blocks = blocksFor(file.bytes.size());
        putPair(entry + 30, blocks, blocks >> 8);

        std::uint8_t* link = entry + 3;
        std::size_t count = 0;
        for (std::size_t done = 0; done < file.bytes.size(); done += count) {
            const Block block = nextFileBlock(interleave, file.pace);
            putPair(link, block.track, block.sector);
            link = data(block);
            count = std::min(blockBytes, file.bytes.size() - done);
            std::copy_n(file.bytes.data() + done, count, link + 2);
        }
        // The last link holds the index of the last byte in use.
        putPair(link, 0, static_cast<int>(count) + 1);
    }

    const std::vector<std::uint8_t>& image() const { return image_; }

private:
    std::uint8_t* data(Block block) { return image_.data() + offsetOf(block); }

    /// The track's count of free sectors, then a bit for each.
    std::uint8_t* map(int track) { return data({directoryTrack, 0}) + 4 * track; }

    /// Takes the first free sector from `wanted` on, round a track that has one.
    Block take(Block wanted) {
        std::uint8_t* entry = map(wanted.track);
        for (int step = 0;; ++step) {
            const int sector = (wanted.sector + step) % sectorsOn(wanted.track);
            const auto bit = static_cast<std::uint8_t>(1 << sector % 8);
            if ((entry[1 + sector / 8] & bit) != 0) {
                entry[1 + sector / 8] ^= bit;
                --entry[0];
                return {wanted.track, sector};
            }
        }
    }

    /// Files run outwards from the directory and then inwards, so the head seldom moves more than a track.
    Block nextFileBlock(int interleave, int pace) {
        while (map(next_.track)[0] == 0) {
            const int step = next_.track < directoryTrack ? -1 : 1;
            const int track = next_.track == 1 ? directoryTrack + 1 : next_.track + step;
            const int turn = 100 * next_.sector / sectorsOn(next_.track) + 100 - step * trackSkew;
            next_ = {track, (turn * sectorsOn(track) + 99) / 100 + stepSectors};
        }
        const Block block = take(next_);
        next_.sector =
            block.sector + std::max(interleave, (pace * sectorsOn(block.track) + turnMs - 1) / turnMs);
        return block;
    }

    std::uint8_t* nextEntry() {
        if (entries_ == entriesPerSector) {
            const Block next = take({directoryTrack, directory_.sector + fastInterleave});
            putPair(data(directory_), next.track, next.sector);
            putPair(data(next), 0, 0xFF);
            directory_ = next;
            entries_ = 0;
        }
        return data(directory_) + entrySize * entries_++;
    }

    std::vector<std::uint8_t> image_ = std::vector<std::uint8_t>(d64Size);
    Block next_{directoryTrack - 1, 0};
    Block directory_{};
    bool isEmpty_ = true;
    std::size_t entries_ = 0;  ///< In use in the sector `directory_`.
};

void checkName(std::string_view name) {
    const bool printable = std::all_of(name.begin(), name.end(), [](char c) { return c >= ' ' && c <= '_'; });
    if (name.empty() || name.size() > diskNameLength || !printable ||
        name.find_first_of(driveCharacters) != std::string_view::npos)
        throw std::invalid_argument(fmt::format("\"{}\" is not a name that a 1541 can use", name));
}

void checkRoom(std::size_t files, int blocks) {
    if (files > diskEntries)
        throw std::length_error(fmt::format("{} files, but a disk holds {}", files, diskEntries));
    if (blocks > diskBlocks)
        throw std::length_error(fmt::format("{} blocks, but a disk holds {}", blocks, diskBlocks));
}

std::string nameAt(const std::uint8_t* at) {
    const std::string name(at, at + diskNameLength);
    return name.substr(0, name.find_last_not_of(static_cast<char>(padding)) + 1);
}

/// The sectors that are linked from `next` on. None if a link leaves the disk or they run in a circle.
std::vector<const std::uint8_t*> chainFrom(std::span<const std::uint8_t> image, Block next) {
    std::vector<const std::uint8_t*> sectors;
    while (next.track != 0) {
        if (next.track > trackCount || next.sector >= sectorsOn(next.track) || sectors.size() > diskBlocks)
            return {};
        sectors.push_back(&image[offsetOf(next)]);
        next = {sectors.back()[0], sectors.back()[1]};
    }
    return sectors;
}

/// Without bytes, unless the entry is of a plain file that is whole.
DiskFile fileAt(std::span<const std::uint8_t> image, const std::uint8_t* entry) {
    DiskFile file{nameAt(entry + 5), {}, entry[2]};
    // Closed SEQ and USR files lie on either side of PRG. GEOS puts its own file type at 24.
    if (std::abs((file.type & ~lockedBit) - closedPrg) <= 1 && entry[24] == 0)
        for (const std::uint8_t* sector : chainFrom(image, {entry[3], entry[4]}))
            file.bytes.insert(file.bytes.end(), sector + 2,
                              sector +
                                  (sector[0] != 0 ? sectorSize : std::max<std::size_t>(sector[1], 1) + 1));
    return file;
}

}  // namespace

DiskContents readD64(std::span<const std::uint8_t> image) {
    if (image.size() < d64Size)
        return {};
    const std::uint8_t* header = &image[offsetOf({directoryTrack, 0})];
    const std::vector<const std::uint8_t*> directory = chainFrom(image, {directoryTrack, 1});
    if (header[0] != directoryTrack || directory.empty() ||
        std::ssize(directory) >= sectorsOn(directoryTrack))
        return {};
    DiskContents disk{nameAt(header + 0x90), {header + 0xA2, header + 0xA4}, {}, image.size() == d64Size};
    for (const std::uint8_t* sector : directory)
        for (const std::uint8_t* entry = sector; entry < sector + sectorSize; entry += entrySize) {
            if (entry[2] == 0)
                continue;
            if (DiskFile file = fileAt(image, entry); file.bytes.empty())
                disk.whole = false;
            else
                disk.files.push_back(std::move(file));
        }
    int free = 0;
    for (int track = 1; track <= trackCount; ++track)
        free += track == directoryTrack ? 0 : header[4 * track];
    disk.whole = disk.whole && free + blocksFor(disk.files) >= diskBlocks;
    return disk;
}

int blocksFor(std::span<const DiskFile> files) {
    int blocks = 0;
    for (const DiskFile& file : files)
        blocks += blocksFor(file.bytes.size());
    return blocks;
}

std::vector<std::uint8_t> writeD64(std::string_view name, std::string_view id,
                                   std::span<const DiskFile> files) {
    checkName(name);
    if (id.size() != 2)
        throw std::invalid_argument("a disk's id has two characters");
    checkRoom(files.size(), blocksFor(files));

    Disk disk(name, id);
    std::set<std::string_view> names;
    for (const DiskFile& file : files) {
        checkName(file.name);
        if (file.bytes.empty())
            throw std::invalid_argument(
                fmt::format("\"{}\" is empty, which a 1541 file cannot be", file.name));
        if (!names.insert(file.name).second)
            throw std::invalid_argument(fmt::format("two files are named \"{}\"", file.name));
        disk.add(file);
    }
    return disk.image();
}

std::vector<std::uint8_t> appendToD64(std::span<const std::uint8_t> image,
                                      std::span<const DiskFile> carried) {
    const std::vector<DiskFile> files = readD64(image).files;
    checkRoom(files.size() + carried.size(), blocksFor(files) + blocksFor(carried));
    Disk disk(image);
    for (const DiskFile& file : carried)
        disk.add(file);
    return disk.image();
}

}  // namespace sixiron
