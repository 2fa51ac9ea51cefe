#include "app/editor/document/gallery.hpp"

#include "app/editor/document/document.hpp"
#include "app/services/artwork.hpp"
#include "app/services/paths.hpp"

#include <QFileSystemWatcher>
#include <QTimer>

namespace sixiron {

namespace fs = std::filesystem;

Gallery& Gallery::of(Document& document) {
    auto* gallery = document.findChild<Gallery*>({}, Qt::FindDirectChildrenOnly);
    return gallery != nullptr ? *gallery : *new Gallery(document);
}

Gallery::Gallery(Document& document)
    : QObject(&document), document_(document), watcher_(new QFileSystemWatcher(this)),
      pause_(new QTimer(this)) {
    // A paint program writes a file in several steps.
    constexpr int settleMilliseconds = 150;
    pause_->setSingleShot(true);
    pause_->setInterval(settleMilliseconds);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(watcher_, signal, pause_, qOverload<>(&QTimer::start));
    connect(pause_, &QTimer::timeout, this, [this] {
        watch();
        if (editionsOnDisk() != announced_) {
            announced_ = editionsOnDisk();
            stale_ = true;
            Q_EMIT reloaded();
        }
    });
}

std::map<std::string, Gallery::Edition> Gallery::editionsOnDisk() const {
    std::map<std::string, Edition> editions;
    for (const NamedFile& file : namedFiles(document_.project())) {
        if (file.use != FileUse::Picture || editions.contains(file.name))
            continue;
        const fs::path path = namedPath(document_.path().parent_path(), file.name);
        std::error_code missing;
        editions[file.name] = {path, fs::last_write_time(path, missing), fs::file_size(path, missing)};
    }
    return editions;
}

/// A file that is replaced by another drops out of the watcher, so its folder is watched too.
void Gallery::watch() {
    QStringList paths;
    for (const auto& [name, edition] : editions_)
        for (const fs::path& path : {edition.path, edition.path.parent_path()})
            if (std::error_code missing; fs::exists(path, missing))
                paths.append(pathText(path));
    paths.removeDuplicates();
    if (const QStringList old = watcher_->files() + watcher_->directories(); !old.isEmpty())
        watcher_->removePaths(old);
    if (!paths.isEmpty())
        watcher_->addPaths(paths);
}

std::shared_ptr<const Artwork> Gallery::artwork() {
    const std::shared_ptr<const Project> project = document_.snapshot();
    if (!std::exchange(stale_, false) && project == project_ && document_.path() == path_)
        return artwork_;
    path_ = document_.path();
    const GameSettings& game = project->game;
    const std::shared_ptr<const Project> before = std::exchange(project_, project);
    const std::map<std::string, Edition> old = std::exchange(editions_, editionsOnDisk());
    if (old == editions_ && before && before->game == game)
        return artwork_;
    std::map<std::string, RgbaImage> known;
    for (const auto& [name, image] : artwork_->images)
        if (editions_.contains(name) && editions_.at(name) == old.at(name))
            known.emplace(name, image);
    Artwork fresh = loadArtwork(*project, path_.parent_path(), std::move(known)).artwork;
    if (fresh != *artwork_)
        artwork_ = std::make_shared<const Artwork>(std::move(fresh));
    watch();
    // What an edit happened to find changed must be announced as well.
    for (const auto& [name, edition] : editions_)
        announced_.try_emplace(name, edition);
    std::erase_if(announced_, [&](const auto& entry) { return !editions_.contains(entry.first); });
    pause_->start();
    return artwork_;
}

}  // namespace sixiron
