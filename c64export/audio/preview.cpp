#include "c64export/audio/preview.hpp"

namespace sixiron {
namespace {

std::vector<std::uint8_t> psidFile(const Block& code, int init, int play) {
    constexpr int version = 2, headerBytes = 0x7C, songs = 1, firstSong = 1, pal = 4;
    std::vector<std::uint8_t> file{'P', 'S', 'I', 'D'};
    for (const int word : {version, headerBytes, code.address, init, play, songs, firstSong})
        file.insert(file.end(), {std::uint8_t(word >> 8), std::uint8_t(word)});
    file.resize(headerBytes);
    file[0x77] = pal;
    file.insert(file.end(), code.bytes.begin(), code.bytes.end());
    return file;
}

/// Appends the driver that calls the block's entry.
Labels addDriver(Block& block) {
    const LinkedBlock driver = linkBlock("preview", block.end());
    block.append(driver.bytes);
    block.setWord(driver.labels.at("block_call") + 1, block.entry);
    return driver.labels;
}

}  // namespace

std::vector<std::uint8_t> previewOf(const Tune& tune) {
    Block block = tune.block;
    const Labels driver = addDriver(block);
    return psidFile(block, driver.at("start_tune"), driver.at("play_tune"));
}

std::vector<std::uint8_t> previewOf(const Line& line) {
    Block block = speechPlayer(tuneStart);
    const Labels driver = addDriver(block);
    block.setWord(driver.at("line_address"), block.end());
    block.append(line);
    return psidFile(block, driver.at("start_line"), 0);
}

}  // namespace sixiron
