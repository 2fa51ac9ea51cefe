#pragma once

#include <QObject>
#include <QString>

#include <atomic>
#include <functional>
#include <memory>

class QThreadPool;

namespace sixiron {

/// What running work sees of its job. Any thread may use it.
class JobControl {
public:
    bool cancelled() const { return stop_; }
    /// Cheap enough to call in a loop.
    void setProgress(double share) { progress_ = share; }

private:
    friend class Job;
    std::atomic<bool> stop_ = false;
    std::atomic<double> progress_ = -1;
};

/// Runs one piece of work at a time on a thread of its own. Starting again, cancelling or destroying the
/// job asks the old work to stop, and its result is never delivered.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr);
    /// Waits for the work to stop.
    ~Job() override;

    /// `work(JobControl&)` runs on the job's thread, so it captures by value only. `done(result)` runs on
    /// the UI thread. If the work throws, failed() is emitted instead.
    template <class Work, class Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](JobControl& control) mutable -> Delivery {
            auto result = std::make_shared<decltype(work(control))>(work(control));
            return [done, result]() mutable { done(std::move(*result)); };
        });
    }

    void cancel();
    bool running() const { return control_ != nullptr; }
    /// 0 to 1; negative if the work has not said.
    double progress() const { return control_ ? control_->progress_.load() : -1; }

Q_SIGNALS:
    void runningChanged(bool running);
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    void launch(std::function<Delivery(JobControl&)> work);

    QThreadPool* thread_;
    std::shared_ptr<JobControl> control_;
};

}  // namespace sixiron
