cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

find_package(Sixiron 0.1 REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Sixiron::core Sixiron::c64export)

add_executable(disk disk.cpp)
target_link_libraries(disk PRIVATE Sixiron::core Sixiron::c64export)
