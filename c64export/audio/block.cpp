#include "c64export/audio/block.hpp"

#include "c64export/embedded.hpp"

namespace sixiron {

void Block::appendInstruction(int opcode, int operand) {
    bytes.resize(bytes.size() + 3);
    setByte(end() - 3, opcode);
    setWord(end() - 2, operand);
}

void Block::setByte(int at, int value) {
    bytes.at(static_cast<std::size_t>(at - address)) = static_cast<std::uint8_t>(value);
}

void Block::setWord(int at, int value) {
    setByte(at, value);
    setByte(at + 1, value >> 8);
}

// The two links are $101 apart, so an address differs in both its bytes. A byte that differs alone is an
// address's low half; these programs never use a high half by itself.
LinkedBlock linkBlock(const std::string& name, int address) {
    constexpr int linkedAt = 0x1000;
    const int shift = address - linkedAt;
    const std::vector<std::uint8_t> linked = embeddedBytes(name + ".bin");
    const std::vector<std::uint8_t> moved = embeddedBytes(name + "-moved.bin");
    LinkedBlock block{{address, linked}, embeddedLabels(name + ".lbl")};
    for (std::size_t i = 0; i < linked.size(); ++i) {
        if (linked[i] == moved[i])
            continue;
        const int at = address + static_cast<int>(i);
        if (i + 1 < linked.size() && linked[i + 1] != moved[i + 1]) {
            block.setWord(at, linked[i] + 256 * linked[i + 1] + shift);
            ++i;
        } else {
            block.setByte(at, linked[i] + shift);
        }
    }
    for (auto& [label, value] : block.labels)
        if (value >= linkedAt)
            value = static_cast<std::uint16_t>(value + shift);
    if (block.labels.contains("entry"))
        block.entry = block.labels.at("entry");
    return block;
}

}  // namespace sixiron
