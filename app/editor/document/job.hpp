#pragma once

#include "core/control/control.hpp"

#include <QObject>
#include <QString>

#include <atomic>
#include <memory>

class QThreadPool;

namespace sixiron {

/// Runs one piece of work at a time on a thread of its own. Starting again, cancelling or destroying the
/// job asks the old work to stop, and its result is never delivered.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr);
    /// Waits for the work to stop.
    ~Job() override;

    /// `work(control)` runs on the job's thread, so it captures by value only. `done(result)` runs on
    /// the UI thread. If the work throws, failed() is emitted instead.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work),
                done = std::move(done)](const SearchControl& control) mutable -> Delivery {
            auto result = std::make_shared<decltype(work(control))>(work(control));
            return [done, result]() mutable { done(std::move(*result)); };
        });
    }

    void cancel();
    bool running() const { return run_ != nullptr; }
    /// 0 to 1; negative if the work has not said.
    double progress() const { return run_ ? run_->share.load() : -1; }

Q_SIGNALS:
    void runningChanged(bool running);
    void failed(const QString& message);

private:
    /// What the two threads share of one piece of work.
    struct Run {
        std::atomic<bool> stop = false;
        std::atomic<double> share = -1;
    };
    using Delivery = std::function<void()>;
    void launch(std::function<Delivery(const SearchControl&)> work);

    QThreadPool* thread_;
    std::shared_ptr<Run> run_;
};

}  // namespace sixiron
