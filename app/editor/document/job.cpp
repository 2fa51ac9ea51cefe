#include "app/editor/document/job.hpp"

#include <QThreadPool>

namespace sixiron {

Job::Job(QObject* parent) : QObject(parent), thread_(new QThreadPool(this)) {
    thread_->setMaxThreadCount(1);
}

Job::~Job() {
    if (run_)
        run_->stop = true;
    thread_->clear();
    thread_->waitForDone();
}

void Job::cancel() {
    if (!run_)
        return;
    run_->stop = true;
    run_.reset();
    Q_EMIT runningChanged(false);
}

void Job::launch(std::function<Delivery(const SearchControl&)> work) {
    const bool wasRunning = running();
    if (wasRunning)
        run_->stop = true;
    run_ = std::make_shared<Run>();
    thread_->clear();
    thread_->start([this, run = run_, work = std::move(work)] {
        Delivery deliver;
        try {
            deliver = work({.cancelled = [&] { return run->stop.load(); },
                            .progress = [&](const SearchProgress& now) { run->share = now.share; }});
        } catch (const std::exception& error) {
            deliver = [this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); };
        }
        const auto finish = [this, run, deliver] {
            if (run != run_)
                return;
            run_.reset();
            Q_EMIT runningChanged(false);
            deliver();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
    if (!wasRunning)
        Q_EMIT runningChanged(true);
}

}  // namespace sixiron
