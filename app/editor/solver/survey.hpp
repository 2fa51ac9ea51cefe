#pragma once

#include "core/analysis/solver.hpp"
#include "core/compare/trajectory.hpp"
#include "core/solver/shot_map.hpp"
#include "core/terrain/bake.hpp"

#include <QObject>

#include <map>

namespace sixiron {

class EditorContext;
class Job;

/// Every shot from one lie.
struct ShotSurvey {
    ShotMap map{};
    std::vector<double> left{};    ///< By shotIndex: px from a rest to the cup; negative if there is no way.
    double startLeft = 0;          ///< The same from the lie.
    std::map<Pixel, int> rests{};  ///< How many shots end at each.
    std::map<Outcome, int> counts{};
};

/// One for each stroke.
using Trails = std::vector<Trajectory>;

Trails trailsOf(const BakedHole& hole, Lie lie, std::span<const Shot> shots);

/// What the solver knows about one hole from one lie, found in the background: first the map and a quick
/// answer, then the full one. Asking about another hole or lie cancels what is under way.
class Survey : public QObject {
public:
    enum class State { Empty, Working, Done, Stopped };

    /// `changed` is called whenever there is something new to show.
    Survey(EditorContext& context, std::function<void()> changed);

    /// Does nothing if this is being worked on or done. What was found before stays until it is replaced.
    void ask(std::shared_ptr<const Bake> bake, Lie lie);
    /// The clock for the map.
    void setClock(int clock);
    /// Keeps what has been found.
    void stop();
    void clear();

    State state() const;
    /// Whether the last question was about this hole.
    bool isAbout(const BakedHole& hole) const { return bake_ && bake_->hole == hole; }
    Lie lie() const { return lie_; }
    /// Unless the state is Empty.
    const BakedHole& hole() const { return bake_->hole; }

    const std::optional<ShotSurvey>& shots() const { return shots_; }
    const std::optional<Solution>& solution() const { return solution_; }
    /// False while the solution still belongs to an earlier question.
    bool solutionIsCurrent() const { return answers_ > 0; }
    /// False while it is only the quick one, without traps or the safe route.
    bool solutionIsFull() const { return solution_ && full_; }
    const Trails& fewestTrails() const { return fewestTrails_; }
    const Trails& safeTrails() const { return safeTrails_; }

private:
    void mapShots();
    void solveNext();

    std::function<void()> changed_;
    Job* mapper_;
    Job* solver_;
    std::shared_ptr<const Bake> bake_;
    Lie lie_;
    int clock_ = 0;
    int answers_ = 0;  ///< To this question: 1 after the quick one, 2 after the full one.
    bool mapped_ = false;
    bool full_ = false;

    std::optional<ShotSurvey> shots_;
    std::optional<Solution> solution_;
    Trails fewestTrails_;
    Trails safeTrails_;
};

}  // namespace sixiron
