#include "c64export/art/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

namespace sixiron {
namespace {

constexpr std::size_t headerBytes = 4;
constexpr std::size_t cellBytes = cellSize + 2;
constexpr std::size_t maxShared = 255;

void appendCell(std::vector<std::uint8_t>& bytes, const Cell& cell) {
    bytes.insert(bytes.end(), cell.bits.begin(), cell.bits.end());
    bytes.push_back(cell.screen);
    bytes.push_back(cell.colour);
}

Cell cellAt(std::span<const std::uint8_t> bytes, std::size_t offset) {
    if (offset + cellBytes > bytes.size())
        throw std::invalid_argument("the picture's cells are cut short");
    Cell cell;
    std::copy_n(&bytes[offset], cellSize, cell.bits.begin());
    cell.screen = bytes[offset + cellSize];
    cell.colour = bytes[offset + cellSize + 1];
    return cell;
}

/// The cells that occur more than once, the commonest first.
std::vector<Cell> sharedCells(const Picture& picture) {
    std::map<Cell, int> counts;
    for (const Cell& cell : picture.cells)
        ++counts[cell];
    std::vector<Cell> shared;
    for (const auto& [cell, count] : counts)
        if (count > 1)
            shared.push_back(cell);
    std::stable_sort(shared.begin(), shared.end(),
                     [&](const Cell& a, const Cell& b) { return counts[a] > counts[b]; });
    shared.resize(std::min(shared.size(), maxShared));
    return shared;
}

/// The first `size` bytes of a packed Koala ("GG") file, in which $FE, a byte and a count stand for a run.
/// Empty if it is no such file.
std::vector<std::uint8_t> unpackKoala(std::span<const std::uint8_t> packed, std::size_t size) {
    constexpr std::uint8_t escape = 0xFE;
    constexpr std::size_t spareBytes = 8;
    std::vector<std::uint8_t> bytes;
    bool runs = false;
    while (bytes.size() < size && packed.size() >= (!packed.empty() && packed[0] == escape ? 3U : 1U)) {
        const bool run = packed[0] == escape;
        bytes.insert(bytes.end(), !run ? 1U : packed[2] == 0 ? 256U : packed[2], packed[run ? 1 : 0]);
        packed = packed.subspan(run ? 3 : 1);
        runs = runs || run;
    }
    // Transfer programs pad a file with one byte over and over.
    const auto padding = packed.subspan(std::min(packed.size(), spareBytes));
    if (!runs || bytes.size() < size ||
        std::ranges::adjacent_find(padding, std::not_equal_to()) != padding.end())
        return {};
    bytes.resize(size);
    return bytes;
}

}  // namespace

std::vector<std::uint8_t> encodePicture(const Picture& picture) {
    const std::vector<Cell> shared = sharedCells(picture);
    std::map<Cell, std::uint8_t> numbers;
    for (std::size_t i = 0; i < shared.size(); ++i)
        numbers[shared[i]] = static_cast<std::uint8_t>(i + 1);

    std::vector<std::uint8_t> bytes{static_cast<std::uint8_t>(picture.columns),
                                    static_cast<std::uint8_t>(picture.rows), picture.background,
                                    static_cast<std::uint8_t>(shared.size())};
    std::vector<std::uint8_t> singles;
    for (int column = 0; column < picture.columns; ++column) {
        for (int row = 0; row < picture.rows; ++row) {
            const auto number = numbers.find(picture.at(column, row));
            bytes.push_back(number == numbers.end() ? 0 : number->second);
            if (number == numbers.end())
                appendCell(singles, picture.at(column, row));
        }
    }
    for (const Cell& cell : shared)
        appendCell(bytes, cell);
    bytes.insert(bytes.end(), singles.begin(), singles.end());
    return bytes;
}

Picture decodePicture(std::span<const std::uint8_t> bytes) {
    if (bytes.size() < headerBytes || bytes.size() < headerBytes + std::size_t{bytes[0]} * bytes[1])
        throw std::invalid_argument("the picture's map is cut short");
    Picture picture{bytes[0], bytes[1], static_cast<Colour>(bytes[2] & 15)};
    picture.cells.resize(std::size_t{bytes[0]} * bytes[1]);
    const std::size_t shared = headerBytes + picture.cells.size();
    std::size_t single = shared + bytes[3] * cellBytes;
    std::size_t map = headerBytes;
    for (int column = 0; column < picture.columns; ++column) {
        for (int row = 0; row < picture.rows; ++row) {
            const std::size_t number = bytes[map++];
            if (number > bytes[3])
                throw std::invalid_argument("the picture's map names a cell that it does not have");
            picture.cells[static_cast<std::size_t>(row * picture.columns + column)] =
                cellAt(bytes, number != 0 ? shared + (number - 1) * cellBytes : single);
            if (number == 0)
                single += cellBytes;
        }
    }
    return picture;
}

ColourImage pixelsOf(const Picture& picture) {
    ColourImage image{picture.columns * cellSize, picture.rows * cellSize};
    image.pixels.reserve(picture.cells.size() * cellSize * cellSize);
    for (int y = 0; y < image.height; ++y) {
        for (int column = 0; column < picture.columns; ++column) {
            const Cell& cell = picture.at(column, y / cellSize);
            const std::array<int, 4> choices{picture.background, cell.screen >> 4, cell.screen, cell.colour};
            const std::size_t bits = cell.bits[static_cast<std::size_t>(y % cellSize)];
            for (int shift = 6; shift >= 0; shift -= 2)
                image.pixels.insert(image.pixels.end(), 2,
                                    static_cast<Colour>(choices[bits >> shift & 3] & 15));
        }
    }
    return image;
}

std::vector<std::uint8_t> vicBytes(const Picture& picture, int firstColumn) {
    if (firstColumn < 0 || firstColumn + screenColumns > picture.columns)
        throw std::invalid_argument("the screen lies outside the picture");
    std::vector<std::uint8_t> bitmap, screen, colour;
    for (int row = 0; row < picture.rows; ++row) {
        for (int column = firstColumn; column < firstColumn + screenColumns; ++column) {
            const Cell& cell = picture.at(column, row);
            bitmap.insert(bitmap.end(), cell.bits.begin(), cell.bits.end());
            screen.push_back(cell.screen);
            colour.push_back(cell.colour);
        }
    }
    bitmap.insert(bitmap.end(), screen.begin(), screen.end());
    bitmap.insert(bitmap.end(), colour.begin(), colour.end());
    bitmap.push_back(picture.background);
    return bitmap;
}

Picture readKoala(std::span<const std::uint8_t> file) {
    constexpr std::size_t cells = screenColumns * screenRows;
    constexpr std::size_t body = cells * cellBytes + 1;
    constexpr std::size_t loadAddress = 2;
    // Some painters fill the file's last disk block. Others leave out the load address or, if it is black,
    // the background.
    constexpr std::size_t padded = 40 * 254 + loadAddress;
    const bool plain = file.size() >= body && file.size() <= padded;
    const std::vector<std::uint8_t> unpacked = plain || file.size() < loadAddress
                                                   ? std::vector<std::uint8_t>()
                                                   : unpackKoala(file.subspan(loadAddress), body);
    if (!plain && unpacked.empty())
        throw std::invalid_argument(
            fmt::format("this is no Koala picture: it has {} bytes instead of {}, and is not a packed one",
                        file.size(), body + loadAddress));
    const auto bytes = !plain ? std::span(unpacked) : file.size() == body ? file : file.subspan(loadAddress);

    Picture picture{screenColumns, screenRows};
    picture.background = bytes.size() >= body ? bytes[body - 1] & 15 : colours::black;
    picture.cells.resize(cells);
    for (std::size_t i = 0; i < cells; ++i) {
        Cell& cell = picture.cells[i];
        std::copy_n(&bytes[i * cellSize], cellSize, cell.bits.begin());
        cell.screen = bytes[cells * cellSize + i];
        cell.colour = bytes[cells * (cellSize + 1) + i] & 15;
    }
    return picture;
}

}  // namespace sixiron
