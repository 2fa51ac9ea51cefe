#include "app/services/users_cache.hpp"

#include "app/services/paths.hpp"
#include "core/cache/disk_cache.hpp"

#include <QStandardPaths>

namespace sixiron {

void useUsersCache() {
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/sixiron";
    cache::keepIn(toPath(qEnvironmentVariable("SIXIRON_CACHE", usual)));
}

}  // namespace sixiron
