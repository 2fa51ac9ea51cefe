#include "app/editor/document/job.hpp"

#include <QThreadPool>

namespace sixiron {

Job::Job(QObject* parent) : QObject(parent), thread_(new QThreadPool(this)) {
    thread_->setMaxThreadCount(1);
}

Job::~Job() {
    if (control_)
        control_->stop_ = true;
    thread_->clear();
    thread_->waitForDone();
}

void Job::cancel() {
    if (!control_)
        return;
    control_->stop_ = true;
    control_.reset();
    Q_EMIT runningChanged(false);
}

void Job::launch(std::function<Delivery(JobControl&)> work) {
    const bool wasRunning = running();
    if (wasRunning)
        control_->stop_ = true;
    control_ = std::make_shared<JobControl>();
    thread_->clear();
    thread_->start([this, control = control_, work = std::move(work)] {
        Delivery deliver;
        try {
            deliver = work(*control);
        } catch (const std::exception& error) {
            deliver = [this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); };
        }
        const auto finish = [this, control, deliver] {
            if (control != control_)
                return;
            control_.reset();
            Q_EMIT runningChanged(false);
            deliver();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
    if (!wasRunning)
        Q_EMIT runningChanged(true);
}

}  // namespace sixiron
