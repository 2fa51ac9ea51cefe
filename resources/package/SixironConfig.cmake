# find_package(Sixiron) gives Sixiron::core and Sixiron::c64export. They are static libraries, so a program
# that links them needs what they were built with.
include(CMakeFindDependencyMacro)
find_dependency(box2d 2.4)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(ICU COMPONENTS uc i18n)
find_dependency(nlohmann_json 3.11)
find_dependency(PkgConfig)
find_dependency(TBB)
find_dependency(ZLIB)
pkg_check_modules(polyclipping REQUIRED QUIET IMPORTED_TARGET polyclipping)

include(${CMAKE_CURRENT_LIST_DIR}/SixironTargets.cmake)
