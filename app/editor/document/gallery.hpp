#pragma once

#include "c64export/art/artwork.hpp"

#include <QObject>

#include <filesystem>
#include <memory>

class QFileSystemWatcher;
class QTimer;

namespace sixiron {

class Document;
struct Project;

/// The pictures that a document names, read again whenever their files change.
class Gallery : public QObject {
    Q_OBJECT

public:
    /// The document's own, which is made on first use.
    static Gallery& of(Document& document);

    /// Never null. It is the same object for as long as nothing in it changes.
    std::shared_ptr<const Artwork> artwork();

Q_SIGNALS:
    /// A picture has changed on the disk, or come, or gone.
    void reloaded();

private:
    /// Tells one state of a file from another.
    struct Edition {
        std::filesystem::path path{};
        std::filesystem::file_time_type time{};
        std::uintmax_t size = 0;

        bool operator==(const Edition&) const = default;
    };

    explicit Gallery(Document& document);
    std::map<std::string, Edition> editionsOnDisk() const;
    void watch();

    Document& document_;
    QFileSystemWatcher* watcher_;
    QTimer* pause_;
    std::map<std::string, Edition> editions_;   ///< Of what `artwork_` holds, by name.
    std::map<std::string, Edition> announced_;  ///< As of the last reloaded().
    std::shared_ptr<const Project> project_;    ///< What `artwork_` was read for, with `path_`.
    std::filesystem::path path_;
    std::shared_ptr<const Artwork> artwork_ = std::make_shared<Artwork>();
    bool stale_ = true;
};

}  // namespace sixiron
