#pragma once

#include "core/course/project.hpp"

#include <QObject>
#include <QString>

#include <filesystem>
#include <functional>
#include <memory>

class QUndoStack;

namespace sixiron {

struct Bake;
class Job;
struct Revision;

/// How an edit enters the undo history.
enum class Step {
    Own,    ///< A step of its own.
    Merge,  ///< Joins the step before it if that has the same name and is under a second old: key repeats.
    Drag,   ///< Shown at once, and recorded with the rest of the drag by endDrag().
};

/// The open project, the hole being shown and the undo history. It always has at least one hole.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    const Project& project() const { return project_; }
    /// A copy that never changes, for work on another thread.
    std::shared_ptr<const Project> snapshot() const;

    HoleRef current() const { return current_; }
    const Planet& planet() const { return project_.planets[current_.planet]; }
    const Hole& hole() const { return planet().holes[current_.hole]; }
    /// The current hole's number in the whole project, from 1.
    int holeNumber() const;
    void setCurrent(HoleRef ref);

    /// The newest bake of the current hole; never null. Just after an edit it is behind, until baked().
    std::shared_ptr<const Bake> bake() const { return bake_; }
    bool bakeIsBehind() const { return bakedVersion_ != holeVersion_; }
    /// Bakes here and now if the bake is behind.
    std::shared_ptr<const Bake> freshBake();

    // `name` follows "Undo" in the menu. An edit that changes nothing, or throws, leaves no trace. Nor
    // does one after which the project could not be saved: that is refused().
    void editHole(const QString& name, const std::function<void(Hole&)>& change, Step step = Step::Own);
    void editPlanet(const QString& name, const std::function<void(Planet&)>& change, Step step = Step::Own);
    /// `show` is the hole to go to afterwards. Returns false if the edit is refused.
    bool edit(const QString& name, const std::function<void(Project&)>& change, Step step = Step::Own,
              std::optional<HoleRef> show = {});

    bool dragging() const { return !dragName_.isEmpty(); }
    void endDrag();
    /// Puts back what was there before the drag.
    void cancelDrag();

    /// In the middle of a drag, these cancel it and do no more.
    void undo();
    void redo();
    const QUndoStack& history() const { return *history_; }

    /// Starts again with another project and no history. `modified` says that the file does not hold it.
    void reset(Project project, std::filesystem::path path = {}, bool modified = false);
    /// The project's file; empty until it has been saved.
    const std::filesystem::path& path() const { return path_; }
    bool modified() const;
    /// In another folder, the project and its history go on naming the same pictures.
    void markSaved(std::filesystem::path path);
    void markModified();

Q_SIGNALS:
    /// Anything in the project changed.
    void changed();
    /// The current hole, its planet or the strength changed, or another hole became current.
    void holeChanged();
    /// Another hole became current. Comes before holeChanged().
    void holeSwitched();
    /// bake() is newer than it was.
    void baked();
    /// reset() was called. Comes before the other signals.
    void replaced();
    /// path() or modified() changed.
    void fileStateChanged();
    /// Something other than its owner ended the drag.
    void dragInterrupted();
    void refused(const QString& message);

private:
    class Command;

    bool accepts(const QString& name, const Project& next);
    void prepare(const QString& name, Step step);
    void record(const QString& name, Step step);
    void interruptDrag();
    void restore(std::shared_ptr<const Revision> revision, HoleRef show);
    void adopt(Project next, HoleRef show);
    void announce(bool holeDiffers, bool switched);
    void bakeInBackground();

    Project project_;
    HoleRef current_;
    std::filesystem::path path_;
    mutable std::shared_ptr<const Project> snapshot_;

    QUndoStack* history_;
    std::shared_ptr<const Revision> recorded_;  ///< The project as the history knows it.
    HoleRef editedFrom_;                        ///< The current hole when the edit or drag began.
    QString dragName_;

    Job* baker_;
    std::shared_ptr<const Bake> bake_;
    unsigned holeVersion_ = 0;
    unsigned bakedVersion_ = 0;
};

}  // namespace sixiron
