#include "c64export/media/crt.hpp"

#include <algorithm>
#include <bit>

namespace sixiron {
namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr std::string_view signature = "C64 CARTRIDGE   ";
constexpr std::size_t headerBytes = 64;
constexpr std::size_t packetHeaderBytes = 16;
constexpr std::size_t chipBytes = 0x2000;
constexpr std::size_t lowChip = 0x8000;
constexpr std::size_t easyFlashType = 32;
constexpr std::size_t magicDeskType = 19;

/// High byte first.
void append(Bytes& bytes, std::size_t number, int size) {
    while (size-- > 0)
        bytes.push_back(static_cast<std::uint8_t>(number >> 8 * size));
}

std::size_t numberAt(std::span<const std::uint8_t> bytes, std::size_t at, std::size_t size) {
    std::size_t number = 0;
    for (const std::uint8_t byte : bytes.subspan(at, size))
        number = number << 8 | byte;
    return number;
}

}  // namespace

Bytes writeCrt(Cartridge kind, std::string_view name, std::span<const std::uint8_t> rom) {
    const bool flash = kind == Cartridge::EasyFlash;
    Bytes file(signature.begin(), signature.end());
    append(file, headerBytes, 4);
    append(file, 0x0100, 2);
    append(file, flash ? easyFlashType : magicDeskType, 2);
    // The EXROM and GAME lines at power-on.
    append(file, flash ? 0x0100 : 0x0001, 2);
    append(file, 0, 6);
    file.insert(file.end(), name.begin(), name.end());
    file.resize(headerBytes - 1);
    file.push_back(0);

    const std::size_t banks = (rom.size() + bankBytes(kind) - 1) / bankBytes(kind);
    // A Magic Desk's chip is a power of two, from 32 KB on.
    const std::size_t size =
        (flash ? banks : std::max<std::size_t>(std::bit_ceil(banks), 4)) * bankBytes(kind);
    for (std::size_t at = 0; at < size; at += chipBytes) {
        file.insert(file.end(), {'C', 'H', 'I', 'P'});
        append(file, packetHeaderBytes + chipBytes, 4);
        append(file, flash ? 2 : 0, 2);
        append(file, at / bankBytes(kind), 2);
        append(file, lowChip + at % bankBytes(kind), 2);
        append(file, chipBytes, 2);
        for (std::size_t i = at; i < at + chipBytes; ++i)
            file.push_back(i < rom.size() ? rom[i] : erasedByte);
    }
    return file;
}

bool isCrt(std::span<const std::uint8_t> file) {
    return file.size() >= headerBytes && std::equal(signature.begin(), signature.end(), file.begin());
}

std::optional<Cartridge> ownCartridge(std::span<const std::uint8_t> file) {
    constexpr std::size_t markAt = headerBytes + packetHeaderBytes + 9;
    if (!isCrt(file) || file.size() < markAt + cartridgeMark.size() ||
        !std::equal(cartridgeMark.begin(), cartridgeMark.end(), &file[markAt]))
        return std::nullopt;
    return numberAt(file, 22, 2) == easyFlashType ? Cartridge::EasyFlash : Cartridge::MagicDesk;
}

Bytes scorePackets(std::span<const std::uint8_t> file) {
    constexpr std::size_t packetBytes = packetHeaderBytes + chipBytes;
    Bytes packets;
    if (ownCartridge(file) != Cartridge::EasyFlash)
        return packets;
    for (std::size_t at = headerBytes; at + packetBytes <= file.size(); at += packetBytes) {
        const auto packet = file.subspan(at, packetBytes);
        const bool used = std::ranges::any_of(packet.subspan(packetHeaderBytes),
                                              [](std::uint8_t byte) { return byte != erasedByte; });
        if (used && numberAt(packet, 10, 2) >= firstScoreBank && numberAt(packet, 12, 2) == lowChip)
            packets.insert(packets.end(), packet.begin(), packet.end());
    }
    return packets;
}

}  // namespace sixiron
