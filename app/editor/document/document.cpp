#include "app/editor/document/document.hpp"

#include "app/editor/document/job.hpp"
#include "app/editor/document/starter.hpp"
#include "app/services/artwork.hpp"
#include "core/course/project_file.hpp"
#include "core/terrain/bake.hpp"

#include <QElapsedTimer>
#include <QUndoStack>

#include <algorithm>

namespace sixiron {

/// A project in the undo history. Revisions share the holes that did not change between them.
struct Revision {
    Project frame;  ///< Its planets have no holes.
    std::vector<std::vector<std::shared_ptr<const Hole>>> holes;
    std::filesystem::path folder;  ///< Where the names of its pictures start from.

    bool operator==(const Revision&) const = default;
};

namespace {

constexpr int mergeMilliseconds = 1000;

std::shared_ptr<const Revision> freeze(Project project, const std::filesystem::path& folder,
                                       const Revision& earlier) {
    auto revision = std::make_shared<Revision>();
    revision->folder = folder;
    for (std::size_t p = 0; p < project.planets.size(); ++p) {
        auto& shared = revision->holes.emplace_back();
        for (Hole& hole : std::exchange(project.planets[p].holes, {})) {
            const std::size_t h = shared.size();
            const bool same =
                p < earlier.holes.size() && h < earlier.holes[p].size() && *earlier.holes[p][h] == hole;
            shared.push_back(same ? earlier.holes[p][h] : std::make_shared<const Hole>(std::move(hole)));
        }
    }
    revision->frame = std::move(project);
    return revision;
}

Project thaw(const Revision& revision, const std::filesystem::path& folder) {
    Project project = revision.frame;
    for (std::size_t p = 0; p < project.planets.size(); ++p)
        for (const auto& hole : revision.holes[p])
            project.planets[p].holes.push_back(*hole);
    return movedTo(std::move(project), revision.folder, folder);
}

/// Returns whether the project had no hole.
bool ensureHole(Project& project) {
    if (!allHoles(project).empty())
        return false;
    if (project.planets.empty())
        project.planets = starterProject().planets;
    else
        project.planets.front().holes.push_back(starterHole("Hole 1"));
    return true;
}

/// `wanted` if it exists, else the last hole before it, else the first of all.
HoleRef nearestHole(const Project& project, HoleRef wanted) {
    const std::vector<HoleRef> refs = allHoles(project);
    const auto after = std::upper_bound(refs.begin(), refs.end(), wanted);
    return after == refs.begin() ? refs.front() : *(after - 1);
}

}  // namespace

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& name, Step step, std::shared_ptr<const Revision> before)
        : QUndoCommand(name), document_(document), step_(step), before_(std::move(before)),
          after_(document.recorded_), shownBefore_(document.editedFrom_), shownAfter_(document.current_) {
        age_.start();
    }

    void undo() override { document_.restore(before_, shownBefore_); }

    void redo() override {
        // The edit has been made by the time it is pushed.
        if (document_.recorded_ != after_)
            document_.restore(after_, shownAfter_);
    }

    int id() const override { return step_ == Step::Merge ? 1 : -1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Command&>(*other);
        if (next.text() != text() || next.shownBefore_ != shownAfter_ || age_.hasExpired(mergeMilliseconds))
            return false;
        after_ = next.after_;
        age_.start();
        return true;
    }

private:
    Document& document_;
    Step step_;
    std::shared_ptr<const Revision> before_;
    std::shared_ptr<const Revision> after_;
    HoleRef shownBefore_;
    HoleRef shownAfter_;
    QElapsedTimer age_;
};

Document::Document(QObject* parent) : QObject(parent), history_(new QUndoStack(this)), baker_(new Job(this)) {
    connect(history_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    reset(starterProject());
}

Document::~Document() {
    history_->disconnect();
}

std::shared_ptr<const Project> Document::snapshot() const {
    if (!snapshot_)
        snapshot_ = std::make_shared<const Project>(project_);
    return snapshot_;
}

int Document::holeNumber() const {
    return sixiron::holeNumber(project_, current_);
}

void Document::setCurrent(HoleRef ref) {
    if (ref == current_)
        return;
    if (dragging()) {
        cancelDrag();
        Q_EMIT dragInterrupted();
    }
    current_ = nearestHole(project_, ref);
    announce(true, true);
}

std::shared_ptr<const Bake> Document::freshBake() {
    if (bakeIsBehind()) {
        baker_->cancel();
        bake_ = std::make_shared<const Bake>(sixiron::bake(project_, current_));
        bakedVersion_ = holeVersion_;
        Q_EMIT baked();
    }
    return bake_;
}

void Document::editHole(const QString& name, const std::function<void(Hole&)>& change, Step step) {
    editPlanet(
        name, [&](Planet& planet) { change(planet.holes[current_.hole]); }, step);
}

void Document::editPlanet(const QString& name, const std::function<void(Planet&)>& change, Step step) {
    edit(
        name, [&](Project& project) { change(project.planets[current_.planet]); }, step);
}

bool Document::edit(const QString& name, const std::function<void(Project&)>& change, Step step,
                    std::optional<HoleRef> show) {
    Project next = project_;
    change(next);
    ensureHole(next);
    if (next == project_)
        return true;
    if (step != Step::Drag && !accepts(name, next))
        return false;
    prepare(name, step);
    adopt(std::move(next), show.value_or(current_));
    record(name, step);
    return true;
}

// A drag is judged at its end, and no recovery file is written before that.
bool Document::accepts(const QString& name, const Project& next) {
    try {
        readProject(writeProject(next));
        return true;
    } catch (const ReadError& error) {
        Q_EMIT refused(QString("“%1” was not done, since the project could not be saved afterwards.\n\n%2")
                           .arg(name, error.what()));
        return false;
    }
}

void Document::prepare(const QString& name, Step step) {
    if (step != Step::Drag || name != dragName_)
        interruptDrag();
    if (!dragging())
        editedFrom_ = current_;
}

void Document::record(const QString& name, Step step) {
    if (step == Step::Drag) {
        dragName_ = name;
        return;
    }
    auto revision = freeze(project_, path_.parent_path(), *recorded_);
    if (*revision != *recorded_)
        history_->push(new Command(*this, name, step, std::exchange(recorded_, std::move(revision))));
}

void Document::endDrag() {
    if (!dragging())
        return;
    const QString name = std::exchange(dragName_, {});
    if (accepts(name, project_))
        record(name, Step::Own);
    else
        restore(recorded_, editedFrom_);
}

void Document::interruptDrag() {
    if (!dragging())
        return;
    endDrag();
    Q_EMIT dragInterrupted();
}

void Document::cancelDrag() {
    if (!dragging())
        return;
    dragName_.clear();
    restore(recorded_, editedFrom_);
}

void Document::undo() {
    if (!dragging())
        return history_->undo();
    cancelDrag();
    Q_EMIT dragInterrupted();
}

void Document::redo() {
    if (dragging())
        undo();
    else
        history_->redo();
}

void Document::restore(std::shared_ptr<const Revision> revision, HoleRef show) {
    recorded_ = std::move(revision);
    adopt(thaw(*recorded_, path_.parent_path()), show);
}

void Document::adopt(Project next, HoleRef show) {
    show = nearestHole(next, show);
    const Planet& nextPlanet = next.planets[show.planet];
    const bool holeDiffers = nextPlanet.holes[show.hole] != hole();
    const bool listDiffers =
        next.planets.size() != project_.planets.size() || nextPlanet.holes.size() != planet().holes.size();
    const bool switched = show != current_ || (listDiffers && holeDiffers);
    const bool playsDifferently = holeDiffers || next.strength != project_.strength ||
                                  withoutHoles(nextPlanet) != withoutHoles(planet());
    project_ = std::move(next);
    current_ = show;
    snapshot_.reset();
    announce(playsDifferently, switched);
    Q_EMIT changed();
}

void Document::announce(bool holeDiffers, bool switched) {
    if (!holeDiffers && !switched)
        return;
    ++holeVersion_;
    if (!switched) {
        bakeInBackground();
        Q_EMIT holeChanged();
        return;
    }
    // Nobody may ever see another hole's bake, so this one is not left to the background.
    baker_->cancel();
    bake_ = std::make_shared<const Bake>(sixiron::bake(project_, current_));
    bakedVersion_ = holeVersion_;
    Q_EMIT holeSwitched();
    Q_EMIT holeChanged();
    Q_EMIT baked();
}

void Document::bakeInBackground() {
    // A running bake is left to finish: during a drag, dropping each for the next would show none at all.
    if (baker_->running() || !bakeIsBehind())
        return;
    baker_->start(
        [hole = hole(), planet = withoutHoles(planet()), strength = project_.strength](const SearchControl&) {
            return std::make_shared<const Bake>(sixiron::bake(hole, planet, strength));
        },
        [this, version = holeVersion_](std::shared_ptr<const Bake> result) {
            bake_ = std::move(result);
            bakedVersion_ = version;
            bakeInBackground();
            Q_EMIT baked();
        });
}

void Document::reset(Project project, std::filesystem::path path, bool modified) {
    interruptDrag();
    modified = (ensureHole(project) && !project.game.explore) || modified;
    project_ = std::move(project);
    current_ = nearestHole(project_, {});
    path_ = std::move(path);
    snapshot_.reset();
    recorded_ = freeze(project_, path_.parent_path(), {});
    history_->clear();
    if (modified)
        history_->resetClean();
    Q_EMIT replaced();
    announce(true, true);
    Q_EMIT changed();
    Q_EMIT fileStateChanged();
}

bool Document::modified() const {
    return dragging() || !history_->isClean();
}

void Document::markSaved(std::filesystem::path path) {
    interruptDrag();
    Project moved = movedTo(project_, path_.parent_path(), path.parent_path());
    path_ = std::move(path);
    if (moved != project_)
        adopt(std::move(moved), current_);
    history_->setClean();
    Q_EMIT fileStateChanged();
}

void Document::markModified() {
    history_->resetClean();
}

}  // namespace sixiron
