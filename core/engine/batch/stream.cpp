#include "core/engine/batch/stream.hpp"

#include "core/engine/frame.hpp"
#include "core/engine/mask.hpp"
#include "core/terrain/bodies.hpp"

#include <climits>
#include <hwy/base.h>

namespace sixiron::batch {
namespace {

/// A ball between frames, as the scalar engine holds it.
Ball ballAt(const Queue& queue, std::size_t slot) {
    const auto word = [&](Field field) { return queue.rows[field][slot]; };
    const auto byte = [&](Bits bits, Field field) { return static_cast<std::uint8_t>(bits.in(word(field))); };
    Ball ball{Fixed::fromRaw(word(X)), Fixed::fromRaw(word(Y)), Fixed::fromRaw(word(Vx)),
              Fixed::fromRaw(word(Vy))};
    ball.frames = static_cast<std::uint16_t>(tag::frames.in(word(Tag)));
    ball.clock = static_cast<std::uint16_t>((word(LaunchClock) + ball.frames) & (clockCount - 1));
    ball.anchorX = byte(lingering::anchorX, Lingering);
    ball.anchorY = byte(lingering::anchorY, Lingering);
    ball.firstStall = byte(lingering::firstStall, Lingering);
    ball.restSigns = byte(lingering::restSigns, Lingering);
    return ball;
}

std::size_t strokeAt(const Queue& queue, std::size_t slot) {
    return static_cast<std::size_t>(tag::stroke.in(queue.rows[Tag][slot]));
}

/// The same with its state.
Ball takeBall(const Queue& queue, std::size_t slot, const Job& job) {
    Ball ball = ballAt(queue, slot);
    ball.state = job.ends[strokeAt(queue, slot)].state;
    return ball;
}

/// The opposite of ballAt.
void putBall(Queue& queue, std::size_t slot, const Ball& ball, std::size_t stroke, Job& job) {
    job.ends[stroke].state = ball.state;
    const auto set = [&](Field field, std::int64_t word) {
        queue.rows[field][slot] = static_cast<std::int32_t>(word);
    };
    set(X, ball.x.raw());
    set(Y, ball.y.raw());
    set(Vx, ball.vx.raw());
    set(Vy, ball.vy.raw());
    set(Tag, tag::stroke.of(static_cast<int>(stroke)) | tag::frames.of(ball.frames));
    set(Lingering, lingering::restSigns.of(ball.restSigns) | lingering::anchorX.of(ball.anchorX) |
                       lingering::anchorY.of(ball.anchorY) | lingering::firstStall.of(ball.firstStall));
    set(LaunchClock, ball.clock - ball.frames);
    set(Progress, 0);
    set(Here, job.tables.freeCell(ball.pixel()));
}

/// Plays a frame, and more while the ball is so near a mover that the vectors would hand it back.
HWY_FLATTEN void playPastMovers(Ball& ball, const Tables& tables) {
    NoObserver nobody;
    Frame frame(ball, tables.hole, Mask<FixedPoint>(tables.hole), nobody);
    const auto isNear = [&](const MoverTrack& mover) {
        return mover.isNear(frame.pixel(), ball.clock, mover.stride + 2.2F);
    };
    while (frame.advance() == Outcome::Moving && ball.frames < lastFrame &&
           std::ranges::any_of(tables.movers, isNear)) {
    }
    frame.store();
}

void rest(const Queue& queue, std::size_t slot, Job& job) {
    ShotEnd& end = job.ends[strokeAt(queue, slot)];
    end.x = static_cast<std::int16_t>(queue.rows[X][slot] >> 16);
    end.y = static_cast<std::int16_t>(queue.rows[Y][slot] >> 16);
    end.frames = static_cast<std::uint16_t>(tag::frames.in(queue.rows[Tag][slot]));
    end.outcome = Outcome::Rest;
}

void replay(Job& job, std::size_t index) {
    const Stroke& stroke = job.strokes[index];
    job.ends[index] = ShotEnd::of(playShot(job.tables.hole, stroke.lie, stroke.shot));
}

}  // namespace

void Stream::refill(Job& job) {
    constexpr std::size_t fewest = 2 * maxLanes;
    // Threads that wrote neighbouring ends would fight over cache lines, so strokes are taken in blocks.
    constexpr std::size_t block = 128;
    if (poolSize - size() < fewest)
        return;
    if (nextStroke == endStroke) {
        if (job.taken.load(std::memory_order_relaxed) >= job.strokes.size())
            return;
        const std::size_t count = std::max(block, poolSize - size());
        nextStroke = std::min(job.taken.fetch_add(count, std::memory_order_relaxed), job.strokes.size());
        endStroke = std::min(nextStroke + count, job.strokes.size());
    }
    const Tables& tables = job.tables;
    const std::size_t first = nextStroke;
    const std::size_t last = nextStroke = std::min(first + poolSize - size(), endStroke);
    Pixel place{INT_MIN, 0};
    int asked = 0;
    int clock = 0;
    std::int32_t here = 0;
    for (std::size_t index = first; index < last; ++index) {
        const auto& [lie, shot] = job.strokes[index];
        if (lie.at != place || shot.clock != asked) {
            here = tables.freeCell(place = lie.at);
            clock = firstClearClock(tables.hole, place, asked = shot.clock);
        }
        const auto [vx, vy] =
            tables.launches[static_cast<std::size_t>(shot.angle * maxPower + shot.power - 1)];
        Queue& queue = cell::onLawn.in(here) != 0 ? (vy < tables.takeOff ? flying : hopping)
                       : vy < -Fixed::one / 2     ? flying
                                                  : stepping;
        const std::size_t slot = queue.size++;
        auto& rows = queue.rows;
        rows[X][slot] = place.x * 65536 + 32768;
        rows[Y][slot] = place.y * 65536 + 32768;
        rows[Vx][slot] = vx;
        rows[Vy][slot] = vy;
        rows[Tag][slot] = tag::stroke.of(static_cast<int>(index));
        rows[Lingering][slot] = 0;
        rows[LaunchClock][slot] = clock;
        job.ends[index].state = lie.state;
        rows[Progress][slot] = 0;
        rows[Here][slot] = here;
    }
}

void Stream::stepAside(Job& job) {
    for (std::size_t slot = 0, count = std::exchange(aside.size, 0); slot < count; ++slot) {
        const std::size_t stroke = strokeAt(aside, slot);
        Ball ball = takeBall(aside, slot, job);
        if (ball.frames >= lastFrame || ball.y.raw() < ceiling)
            playOn(ball, job.tables.hole);
        else
            playPastMovers(ball, job.tables);
        if (ball.status == Outcome::Moving)
            putBall(flying, flying.size++, ball, stroke, job);
        else
            job.ends[stroke] = ShotEnd::of(ball);
    }
}

void Stream::drain(Job& job) {
    for (Queue* queue : {&flying, &stepping, &rolling, &hopping, &coasting, &gliding}) {
        for (std::size_t slot = queue->size; slot-- > 0;) {
            if (queue != &flying && progress::left.in(queue->rows[Progress][slot]) != 0)
                continue;
            Ball ball = takeBall(*queue, slot, job);
            playOn(ball, job.tables.hole);
            job.ends[strokeAt(*queue, slot)] = ShotEnd::of(ball);
            --queue->size;
            for (auto& row : queue->rows)
                row[slot] = row[queue->size];
        }
    }
    placed = 0;
}

void Stream::stopRolling(Picks picks, Job& job) {
    const auto copy = [&](std::size_t from, Queue& queue, std::size_t to) {
#pragma GCC unroll 9
        for (std::size_t row = X; row <= Blocker; ++row)
            queue.rows[row][to] = rolling.rows[row][from];
    };
    // The last ball fills each gap, so the gaps are taken from the last.
    for (auto pick = picks.rbegin(); pick != picks.rend(); ++pick) {
        const auto slot = static_cast<std::size_t>(*pick);
        const auto word = [&](Field field) { return rolling.rows[field][slot]; };
        if (word(Progress) < 0) {
            rest(rolling, slot, job);
        } else {
            stepping.rows[Here][stepping.size] = job.tables.freeCell({word(X) >> 16, word(Y) >> 16});
            copy(slot, stepping, stepping.size++);
        }
        copy(--rolling.size, rolling, slot);
    }
}

void Stream::leave(Queue& queue, Picks picks, Job& job) {
    const auto copy = [&](std::size_t from, Queue& other, std::size_t to, std::int32_t here) {
#pragma GCC unroll 7
        for (std::size_t row = X; row <= LaunchClock; ++row)
            other.rows[row][to] = queue.rows[row][from];
        other.rows[Progress][to] = 0;
        other.rows[Here][to] = here;
    };
    for (auto pick = picks.rbegin(); pick != picks.rend(); ++pick) {
        const auto slot = static_cast<std::size_t>(*pick);
        const auto word = [&](Field field) { return queue.rows[field][slot]; };
        const auto exit = static_cast<Exit>(word(Progress));
        if (exit == Exit::Rests) {
            rest(queue, slot, job);
        } else if (exit == Exit::Coasts) {
            copy(slot, coasting, coasting.size++, word(Here));
        } else {
            Queue& next = exit == Exit::Flies ? flying : stepping;
            copy(slot, next, next.size++, job.tables.freeCell({word(X) >> 16, word(Y) >> 16}));
        }
        const std::size_t last = --queue.size;
        copy(last, queue, slot, queue.rows[Here][last]);
    }
}

void Stream::handIn(Picks picks, Job& job) {
    for (const std::int32_t pick : picks) {
        const auto word = [&](Field field) { return touching.rows[field][pick]; };
        const std::size_t stroke = strokeAt(touching, static_cast<std::size_t>(pick));
        ShotEnd end{static_cast<std::int16_t>(word(X) >> 16), static_cast<std::int16_t>(word(Y) >> 16),
                    job.ends[stroke].state, static_cast<std::uint16_t>(tag::frames.in(word(Tag))),
                    Outcome::Rest};
        if (cell::ends.in(word(Blocker)) != 0) {
            end.x = static_cast<std::int16_t>(word(NextX) >> 16);
            end.y = static_cast<std::int16_t>(word(NextY) >> 16);
            end.outcome = static_cast<Outcome>(
                job.tables.materials[static_cast<std::size_t>(cell::material.in(word(Blocker)))]);
        } else if (progress::touches.in(word(Progress)) == maxTouches) [[unlikely]] {
            replay(job, stroke);
            continue;
        }
        job.ends[stroke] = end;
    }
}

}  // namespace sixiron::batch
