#include "core/engine/batch/stream.hpp"

#include "core/engine/play.hpp"

namespace sixiron::batch {
namespace {

/// A ball between frames, as the scalar engine holds it.
Ball ballAt(const Queue& queue, std::size_t slot) {
    const auto word = [&](Field field) { return queue.rows[field][slot]; };
    const auto byte = [&](Bits bits, Field field) { return static_cast<std::uint8_t>(bits.in(word(field))); };
    Ball ball{Fixed::fromRaw(word(X)), Fixed::fromRaw(word(Y)), Fixed::fromRaw(word(Vx)),
              Fixed::fromRaw(word(Vy))};
    ball.frames = static_cast<std::uint16_t>(tag::frames.in(word(Tag)));
    ball.clock =
        static_cast<std::uint16_t>((obstacles::launchClock.in(word(Obstacles)) + ball.frames) % clockCount);
    ball.brokenPegs = static_cast<std::uint16_t>(obstacles::brokenPegs.in(word(Obstacles)));
    ball.insideMovers = byte(obstacles::insideMovers, Obstacles);
    ball.anchorX = byte(lingering::anchorX, Lingering);
    ball.anchorY = byte(lingering::anchorY, Lingering);
    ball.anchorFrame = byte(lingering::anchorFrame, Lingering);
    ball.caught = byte(lingering::caught, Lingering);
    return ball;
}

[[gnu::always_inline]] inline void addBall(Queue& queue, const Ball& ball, std::size_t stroke,
                                           const Tables& tables) {
    const std::size_t slot = queue.size++;
    const auto set = [&](Field field, std::int64_t word) {
        queue.rows[field][slot] = static_cast<std::int32_t>(word);
    };
    set(X, ball.x.raw());
    set(Y, ball.y.raw());
    set(Vx, ball.vx.raw());
    set(Vy, ball.vy.raw());
    set(Tag, tag::stroke.of(static_cast<int>(stroke)) | tag::frames.of(ball.frames));
    set(Lingering, lingering::caught.of(ball.caught) | lingering::anchorX.of(ball.anchorX) |
                       lingering::anchorY.of(ball.anchorY) | lingering::anchorFrame.of(ball.anchorFrame));
    set(Obstacles, obstacles::launchClock.of(ball.clock - ball.frames) |
                       obstacles::insideMovers.of(ball.insideMovers) |
                       obstacles::brokenPegs.of(ball.brokenPegs));
    set(Progress, 0);
    set(Here, std::max(tables.cells[tables.hole.grid.index(ball.x.floor(), ball.y.floor())], 0));
}

}  // namespace

void Stream::turnOver(Job& job) {
    stepBumping(job);
    handIn(job);
    refill(job);
}

void Stream::stepBumping(Job& job) {
    for (std::size_t slot = 0; slot < bumping.size; ++slot) {
        const auto stroke = static_cast<std::size_t>(tag::stroke.in(bumping.rows[Tag][slot]));
        Ball ball = ballAt(bumping, slot);
        if (stepFrame(ball, job.tables.hole) == Outcome::Moving)
            addBall(stepping, ball, stroke, job.tables);
        else
            job.ends[stroke] = ShotEnd::of(ball);
    }
    bumping.size = 0;
}

void Stream::handIn(Job& job) {
    const bool hasObstacles = job.tables.hasObstacles();
    for (std::size_t slot = 0; slot < ended.size; ++slot) {
        const auto word = [&](Field field) { return ended.rows[field][slot]; };
        const auto index = static_cast<std::size_t>(tag::stroke.in(word(Tag)));
        const Stroke& stroke = job.strokes[index];
        const auto outcome = static_cast<Outcome>(word(Progress));
        if (outcome == Outcome::Moving) [[unlikely]] {
            job.ends[index] = ShotEnd::of(playShot(job.tables.hole, stroke.lie, stroke.shot));
            continue;
        }
        job.ends[index] = {static_cast<std::int16_t>(word(X) >> 16), static_cast<std::int16_t>(word(Y) >> 16),
                           hasObstacles
                               ? static_cast<std::uint16_t>(obstacles::brokenPegs.in(word(Obstacles)))
                               : stroke.lie.brokenPegs,
                           static_cast<std::uint16_t>(tag::frames.in(word(Tag))), outcome};
    }
    ended.size = 0;
}

void Stream::refill(Job& job) {
    constexpr std::size_t fewest = 2 * maxLanes;
    const std::size_t room = poolSize - flying.size - stepping.size - touching.size;
    if (room < fewest || job.taken.load(std::memory_order_relaxed) >= job.strokes.size())
        return;
    const Tables& tables = job.tables;
    const std::size_t first = job.taken.fetch_add(room, std::memory_order_relaxed);
    const std::size_t last = std::min(first + room, job.strokes.size());
    const bool hasMovers = !tables.movers.empty();
    for (std::size_t index = first; index < last; ++index) {
        const auto& [lie, shot] = job.strokes[index];
        if (hasMovers) {
            addBall(stepping, launch(tables.hole, lie, shot), index, tables);
            continue;
        }
        const auto centre = [](int pixel) { return Fixed::fromRaw(pixel * Fixed::one + Fixed::one / 2); };
        const auto [vx, vy] =
            tables.launches.at(static_cast<std::size_t>(shot.angle * maxPower + shot.power - 1));
        addBall(stepping,
                {.x = centre(lie.at.x),
                 .y = centre(lie.at.y),
                 .vx = Fixed::fromRaw(vx),
                 .vy = Fixed::fromRaw(vy),
                 .brokenPegs = lie.brokenPegs},
                index, tables);
    }
}

}  // namespace sixiron::batch
