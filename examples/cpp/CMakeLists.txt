cmake_minimum_required(VERSION 3.18)
project(gomoku_cpp_examples LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(SDL2 CONFIG REQUIRED)

# An installed library if there is one, and otherwise this checkout's.
find_package(gomoku CONFIG QUIET)
if(NOT gomoku_FOUND)
  add_subdirectory(../../gomoku-ffi gomoku)
endif()

add_executable(first_cpp first.cpp)
target_link_libraries(first_cpp PRIVATE gomoku::gomoku)

add_executable(desktop desktop.cpp)
target_link_libraries(desktop PRIVATE gomoku::gomoku SDL2::SDL2)
