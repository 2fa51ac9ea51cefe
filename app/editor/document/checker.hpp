#pragma once

#include "core/course/problem.hpp"

#include <QObject>

#include <memory>
#include <set>

class QTimer;

namespace sixiron {

class Document;
class Job;

/// Keeps the project's problems current. It checks only what an edit touched, off the UI thread, and the hole
/// being shown first. The solver's findings come last.
class Checker : public QObject {
    Q_OBJECT

public:
    /// Belongs to the document. `longJob` solves while several holes wait for that, and may be cancelled.
    Checker(Document& document, Job* longJob);

    /// Those of the file and the planets, then each hole's.
    std::vector<Problem> problems() const;
    std::vector<Problem> problemsOf(HoleRef ref) const;

    std::size_t holesToCheck() const { return std::max(stale_.size(), unsolved_.size()); }
    bool upToDate() const;

Q_SIGNALS:
    void updated();

private:
    void takeEdits();
    void checkNext();
    void noteCancel();

    Document& document_;
    Job* job_;
    Job* longJob_;
    QTimer* pause_;
    std::shared_ptr<const Project> project_;  ///< What the results are about.
    std::set<HoleRef> stale_;
    std::set<HoleRef> unsolved_;
    bool generalIsStale_ = true;
    std::vector<Problem> general_;
    std::map<HoleRef, std::vector<Problem>> holes_;
};

}  // namespace sixiron
