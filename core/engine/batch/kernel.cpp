#include "core/engine/batch/stream.hpp"
#include "core/engine/batch/targets.hpp"

#define HWY_TARGET_INCLUDE "core/engine/batch/kernel.cpp"
#include <hwy/foreach_target.h>
// After that, which includes this file again for each instruction set.
#include "core/engine/batch/coasts_inl.hpp"
#include "core/engine/batch/flight_inl.hpp"
#include "core/engine/batch/glides_inl.hpp"
#include "core/engine/batch/hops_inl.hpp"
#include "core/engine/batch/rolls_inl.hpp"
#include "core/engine/batch/substeps_inl.hpp"
#include "core/engine/batch/touches_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sixiron::batch::HWY_NAMESPACE {
namespace {

/// A stage takes as long for one ball as for a vector of them. Gliding is worth that for fewer, since a ball
/// may orbit for thousands of frames.
constexpr std::size_t fewestForVectors = 12;

/// Always works on the longest queue, so that vectors are full.
template <Extras extras>
void runStages(Stream& stream, Job& job) {
    for (;;) {
        stream.refill(job);
        if (stream.size() < fewestForVectors && stream.gliding.size < 2)
            stream.drain(job);
        const std::size_t longest =
            std::max({stream.flying.size, stream.stepping.size, stream.touching.size, stream.rolling.size,
                      stream.hopping.size, stream.coasting.size, stream.gliding.size});
        if (longest == 0)
            return;
        if (longest == stream.stepping.size)
            substeps::run<extras>(stream, job);
        else if (longest == stream.touching.size)
            touches::run<extras>(stream, job);
        else if (longest == stream.rolling.size)
            rolls::run<extras>(stream, job);
        else if (longest == stream.hopping.size)
            hops::run(stream, job);
        else if (longest == stream.coasting.size)
            coasts::run(stream, job);
        else if (extras.forces && longest == stream.gliding.size)
            glides::run<extras>(stream, job);
        else
            flight::run<extras>(stream, job);
    }
}

}  // namespace

void runStreamHere(Stream& stream, Job& job) {
    const bool forces = job.tables.hasLively || !job.tables.fields[0].empty();
    if (job.tables.movers.empty())
        (forces ? runStages<Extras{false, true}> : runStages<Extras{}>)(stream, job);
    else
        (forces ? runStages<Extras{true, true}> : runStages<Extras{true, false}>)(stream, job);
}

const char* targetNameHere() {
    return hwy::TargetName(HWY_TARGET);
}

}  // namespace sixiron::batch::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sixiron::batch {

HWY_EXPORT(runStreamHere);
HWY_EXPORT(targetNameHere);

void runStream(Stream& stream, Job& job) {
    HWY_DYNAMIC_DISPATCH(runStreamHere)(stream, job);
}

const char* targetName() {
    return HWY_DYNAMIC_DISPATCH(targetNameHere)();
}

}  // namespace sixiron::batch
#endif
