# Installs the public headers, and whatever they include. It runs at install time, with SOURCE and DESTINATION set.
set(waiting
    core/course/project_file.hpp core/course/validate.hpp core/terrain/bake.hpp
    core/engine/play.hpp core/engine/batch.hpp core/analysis/solver.hpp core/cache/disk_cache.hpp
    c64export/pack/game.hpp c64export/media/d64.hpp c64export/media/petscii.hpp c64export/sources/kit.hpp)
set(installed)
while(waiting)
    list(POP_FRONT waiting header)
    list(APPEND installed ${header})
    cmake_path(GET header PARENT_PATH folder)
    file(INSTALL ${SOURCE}/${header} DESTINATION ${DESTINATION}/${folder})

    file(STRINGS ${SOURCE}/${header} included REGEX "^#include \"")
    list(TRANSFORM included REPLACE "^#include \"([^\"]+)\".*" "\\1")
    list(APPEND waiting ${included})
    list(REMOVE_ITEM waiting ${installed})
endwhile()
