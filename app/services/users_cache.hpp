#pragma once

namespace sixiron {

/// Has core/cache keep its answers in the folder that SIXIRON_CACHE names, or else among the user's caches.
void useUsersCache();

}  // namespace sixiron
