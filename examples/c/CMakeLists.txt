cmake_minimum_required(VERSION 3.18)
project(gomoku_c_examples LANGUAGES C)

# An installed library if there is one, and otherwise this checkout's.
find_package(gomoku CONFIG QUIET)
if(NOT gomoku_FOUND)
  add_subdirectory(../../gomoku-ffi gomoku)
endif()

foreach(example first own_board)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE gomoku::gomoku)
endforeach()
