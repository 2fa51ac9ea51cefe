#include "app/editor/document/recovery.hpp"

#include "app/editor/document/document.hpp"
#include "app/services/files.hpp"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QTimer>
#include <QUuid>

namespace sixiron {
namespace {

QDir folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

/// Held by the editor that writes the file. The lock of one that has died can be taken.
std::unique_ptr<QLockFile> lockOf(const QString& file) {
    auto lock = std::make_unique<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0);
    return lock;
}

}  // namespace

Recovery::Recovery(Document& document, QObject* parent)
    : QObject(parent), document_(document),
      file_(folder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".golf.json")),
      lock_(lockOf(file_)), timer_(new QTimer(this)) {
    timer_->setSingleShot(true);
    timer_->setInterval(2000);
    connect(timer_, &QTimer::timeout, this, [this] {
        if (document_.dragging())
            timer_->start();
        else if (document_.modified())
            update();
    });
    const auto schedule = [this] {
        if (!document_.modified())
            discard();
        else if (!timer_->isActive())
            timer_->start();
    };
    connect(&document, &Document::changed, this, schedule);
    connect(&document, &Document::fileStateChanged, this, schedule);
}

Recovery::~Recovery() = default;

bool Recovery::update() {
    try {
        folder().mkpath(".");
        if (!lock_->isLocked())
            lock_->tryLock();
        writeAtomically(toPath(file_ + ".origin"), utf8(document_.path()));
        writeAtomically(toPath(file_), writeProject(document_.project()));
        return true;
    } catch (const FileError& error) {
        Q_EMIT failed(error.what());
        return false;
    }
}

void Recovery::discard() {
    timer_->stop();
    remove(file_);
    lock_->unlock();
}

std::vector<Recovery::Orphan> Recovery::orphans() {
    std::vector<Orphan> found;
    for (const QFileInfo& file : folder().entryInfoList({"*.golf.json"}, QDir::Files, QDir::Time)) {
        if (!lockOf(file.filePath())->tryLock())
            continue;
        QFile origin(file.filePath() + ".origin");
        origin.open(QIODevice::ReadOnly);
        found.push_back({file.filePath(), QString::fromUtf8(origin.readAll()), file.lastModified()});
    }
    return found;
}

void Recovery::remove(const QString& file) {
    QFile::remove(file);
    QFile::remove(file + ".origin");
}

}  // namespace sixiron
