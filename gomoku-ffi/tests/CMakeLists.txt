# Builds the tests, the examples and the manual's programs on an installed library, as a user would.
cmake_minimum_required(VERSION 3.18)
project(gomoku_tests LANGUAGES C CXX)

find_package(gomoku 0.1 CONFIG REQUIRED)
find_package(Threads REQUIRED)

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
# Otherwise the library's headers would be exempt from the warnings.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-Wall -Wextra -pedantic -Werror)

add_subdirectory(../../examples/c examples/c)
add_subdirectory(../../examples/cpp examples/cpp)

file(GLOB manual "${MANUAL_DIR}/*.c" "${MANUAL_DIR}/*.cpp")
foreach(source ${manual})
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} gomoku::gomoku)
endforeach()

file(GLOB c_tests c/*.c)
add_executable(c_static ${c_tests})
add_executable(c_shared ${c_tests})
add_executable(cpp_static cpp/wrapper.cpp)
add_executable(cpp_shared cpp/wrapper.cpp)
target_compile_options(cpp_static PRIVATE -fno-exceptions -fno-rtti)

add_executable(c_frozen frozen/tutor.c)
add_executable(cpp_frozen frozen/puzzle.cpp)
add_library(gomoku::frozen ALIAS gomoku::shared)

foreach(library static shared frozen)
  foreach(test c_${library} cpp_${library})
    target_link_libraries(${test} gomoku::${library} Threads::Threads)
    target_compile_options(${test} PRIVATE -g -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_link_options(${test} PRIVATE -fsanitize=address,undefined)
  endforeach()
endforeach()
