#include "c64export/art/capsules.hpp"

#include "core/terrain/bodies.hpp"

#include <cmath>

namespace sixiron {
namespace {

using namespace colours;

constexpr int upright = normalCount / 4;
constexpr int widest = 64;     ///< No end of a row is this many blocks from the centre.
constexpr int oneShape = 9;    ///< The shift that takes every angle to the first shape.
constexpr int shortBody = 40;  ///< Up to this length, px, half as many shapes keep the tips within a px.

/// An angle of the first quarter has the same shape as this one, or its mirror image.
int foldAngle(int angle) {
    return upright - std::abs(angle % (2 * upright) - upright);
}

CapsulePicture::Shape shapeAt(const Body& body, int angle) {
    const Direction axis = normalDirections[static_cast<std::size_t>(angle)];
    // In 256ths of a px. The thinnest capsule must still catch a block in every row.
    const std::int64_t radius = std::max<std::int64_t>(std::lround(256 * body.disc.radius), 384);
    const int half = 128 * body.length;
    const auto leftEnd = [&](int y) {
        int block = -widest;
        for (; block < widest; ++block) {
            const int x = 2 * block + 1;
            const std::int64_t along = std::max(std::abs(x * axis.cos - y * axis.sin) - half, 0);
            const std::int64_t across = x * axis.sin + y * axis.cos;
            if (along * along + across * across <= radius * radius)
                break;
        }
        return block;
    };
    auto rows = static_cast<int>((body.length * axis.sin / 2 + radius + 128) / 256);
    while (leftEnd(1 - rows) == widest)
        --rows;
    CapsulePicture::Shape shape;
    for (int row = 0; row < rows; ++row)
        shape.push_back(leftEnd(2 * row + 1 - rows));
    return shape;
}

}  // namespace

CapsulePicture shapeCapsule(const Body& body) {
    if (body.turnRate == 0)
        return {body, oneShape, {shapeAt(body, foldAngle(body.angle))}};
    CapsulePicture capsule{body, body.length <= shortBody ? 3 : 2};
    for (int angle = 0; angle <= upright; angle += 2 << capsule.shift)
        capsule.shapes.push_back(shapeAt(body, angle));
    return capsule;
}

std::vector<BlockRun> runsAt(const CapsulePicture& capsule, int clock, int columns) {
    const Pose pose = poseAt(capsule.body, clock);
    const int angle = pose.angle & (2 * upright - 2);
    const CapsulePicture::Shape& shape = capsule.shapes.at(
        static_cast<std::size_t>((foldAngle(angle) + (1 << capsule.shift)) >> (capsule.shift + 1)));
    const auto rows = static_cast<int>(shape.size());
    const auto clip = [&](int offset) {
        return std::clamp((pose.centre.x >> 1) + offset, 0, columns * cellWidth);
    };
    std::vector<BlockRun> runs;
    for (int i = 0; i < rows; ++i) {
        const auto from = static_cast<std::size_t>(angle < upright ? i : rows - 1 - i);
        if (const int row = ((pose.centre.y - rows) >> 1) + i; row >= 0 && 2 * row < screenHeight)
            runs.push_back({row, clip(shape[from]), clip(-shape[shape.size() - 1 - from])});
    }
    return runs;
}

void reserveSweep(InkCanvas& canvas, const CapsulePicture& capsule, Colour sky) {
    const Colour colour = capsule.body.hazard ? standingOutFirst({red, pink, yellow}, sky).front()
                                              : standingOutFirst({lightGrey, darkGrey}, sky).front();
    for (int clock = 0; clock < capsule.body.lap(); ++clock)
        for (const BlockRun run : runsAt(capsule, clock, canvas.width() / cellWidth))
            for (int x = run.left; x < run.right; x += cellWidth - x % cellWidth)
                canvas.reserve(x, 2 * run.row, capsule.bits(), colour);
}

void drawCapsule(Picture& picture, const CapsulePicture& capsule, int clock) {
    for (const BlockRun run : runsAt(capsule, clock, picture.columns))
        for (int y = 2 * run.row; y < 2 * run.row + 2; ++y)
            for (int x = run.left; x < run.right; ++x)
                picture.at(x / cellWidth, y / cellSize).bits[static_cast<std::size_t>(y % cellSize)] ^=
                    static_cast<std::uint8_t>(capsule.bits() << (6 - 2 * (x % cellWidth)));
}

std::vector<std::uint8_t> encodeCapsule(const CapsulePicture& capsule) {
    std::vector<std::uint8_t> bytes{static_cast<std::uint8_t>(0x55 * capsule.bits()),
                                    static_cast<std::uint8_t>(capsule.shift)};
    std::size_t offset = bytes.size() + 2 * capsule.shapes.size();
    for (const CapsulePicture::Shape& shape : capsule.shapes) {
        bytes.push_back(static_cast<std::uint8_t>(offset));
        bytes.push_back(static_cast<std::uint8_t>(offset >> 8));
        offset += 1 + shape.size();
    }
    for (const CapsulePicture::Shape& shape : capsule.shapes) {
        bytes.push_back(static_cast<std::uint8_t>(shape.size()));
        for (const int end : shape)
            bytes.push_back(static_cast<std::uint8_t>(end + widest));
    }
    return bytes;
}

}  // namespace sixiron
