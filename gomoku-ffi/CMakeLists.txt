# Builds libgomoku with cargo, for add_subdirectory and FetchContent or to install it.
cmake_minimum_required(VERSION 3.18)

get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}" DIRECTORY)
file(STRINGS "${root}/Cargo.toml" version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
file(STRINGS "${root}/include/gomoku.h" abi REGEX "^#define GOMOKU_ABI_VERSION ")
string(REGEX MATCH "[0-9]+" abi "${abi}")

project(gomoku VERSION ${version} LANGUAGES C
        DESCRIPTION "Gomoku and Renju: rules, records and a strong engine")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(GOMOKU_INSTALL "Install the libraries, the headers and the packages" ${top_level})
option(GOMOKU_RECORDS "Include the file formats, variations and the position search" ON)
option(GOMOKU_TRAINING "Include arrays, the vector environment, batches and the tree search" ON)
set(GOMOKU_RUST_TARGET "" CACHE STRING "Rust's name for the platform, when cross-compiling")
set(GOMOKU_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
set(GOMOKU_BUILT "" CACHE PATH "A folder of libraries that cargo has built, to take instead of building")

# An IDE's PATH often lacks the directory that rustup installs into.
set(rustup_bin "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
find_program(GOMOKU_CARGO cargo PATHS ${rustup_bin})
find_program(GOMOKU_RUSTC rustc PATHS ${rustup_bin})
if(NOT GOMOKU_CARGO OR NOT GOMOKU_RUSTC)
  message(FATAL_ERROR "Building gomoku needs Rust (cargo and rustc): see https://rustup.rs")
endif()

set(built "${GOMOKU_CARGO_TARGET_DIR}/release")
set(target_flags "")
set(link_flags "")
if(GOMOKU_RUST_TARGET)
  set(built "${GOMOKU_CARGO_TARGET_DIR}/${GOMOKU_RUST_TARGET}/release")
  set(target_flags --target "${GOMOKU_RUST_TARGET}")
  if(CMAKE_CROSSCOMPILING AND NOT MSVC)
    set(link_flags "-Clinker=${CMAKE_C_COMPILER}")
  endif()
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "To cross-compile gomoku, set GOMOKU_RUST_TARGET (rustup target list)")
endif()

set(feature_flags --no-default-features)
if(GOMOKU_RECORDS)
  list(APPEND feature_flags --features records)
endif()
if(GOMOKU_TRAINING)
  list(APPEND feature_flags --features training)
endif()

# The files' names. `shared` is the one that is loaded and `linked` the one that the linker reads.
set(static libgomoku.a)
if(WIN32)
  set(shared gomoku.dll)
  set(built_shared ${shared})
  set(linked libgomoku.dll.a)
  if(MSVC)
    set(static gomoku.lib)
    set(linked gomoku.dll.lib)
  endif()
elseif(APPLE)
  set(shared libgomoku.${abi}.dylib)
  set(linked libgomoku.dylib)
  set(built_shared ${linked})
  list(APPEND link_flags "-Clink-arg=-Wl,-install_name,@rpath/${shared}")
else()
  set(shared libgomoku.so.${abi})
  set(linked libgomoku.so)
  set(built_shared ${linked})
  list(APPEND link_flags "-Clink-arg=-Wl,-soname,${shared}")
endif()

# The system libraries that Rust's standard library needs differ by platform, so ask rustc.
file(WRITE "${PROJECT_BINARY_DIR}/probe/empty.rs" "")
execute_process(
  COMMAND "${GOMOKU_RUSTC}" ${target_flags} --crate-type staticlib --print native-static-libs empty.rs
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/probe" RESULT_VARIABLE failed ERROR_VARIABLE notes)
file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/probe")
if(failed OR NOT notes MATCHES "native-static-libs: ([^\r\n]*)")
  message(FATAL_ERROR "rustc cannot build for this platform:\n${notes}")
endif()
string(REPLACE " " ";" system_libs "${CMAKE_MATCH_1}")
# The C compiler adds its own run time, in the flavour that the program asks for.
list(FILTER system_libs EXCLUDE REGEX "^(-lc|-lgcc_s|-lSystem|/defaultlib:.*|msvcrt.lib)$")

set(out "${PROJECT_BINARY_DIR}/lib")
file(MAKE_DIRECTORY "${out}")
if(WIN32)
  set(make_linked copy_if_different "${built}/${linked}")
else()
  set(make_linked create_symlink ${shared})
endif()
# As one unit the library is 7% smaller, and no slower. Optimising for size would cost the search 18%.
set(size_flags -Clto=fat -Ccodegen-units=1)
# Always optimised: an unoptimised search is too slow to play against.
set(build
  COMMAND "${CMAKE_COMMAND}" -E env "RUSTC=${GOMOKU_RUSTC}"
          "${GOMOKU_CARGO}" rustc --release --locked --package gomoku-ffi --lib ${feature_flags}
          --target-dir "${GOMOKU_CARGO_TARGET_DIR}" ${target_flags}
          -- ${size_flags} ${link_flags})
if(GOMOKU_BUILT)
  set(built "${GOMOKU_BUILT}")
  set(build "")
endif()
add_custom_target(gomoku_cargo ALL ${build}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${static}" "${out}/${static}"
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${built}/${built_shared}" "${out}/${shared}"
  COMMAND "${CMAKE_COMMAND}" -E ${make_linked} "${out}/${linked}"
  BYPRODUCTS "${out}/${static}" "${out}/${shared}" "${out}/${linked}"
  WORKING_DIRECTORY "${root}" USES_TERMINAL VERBATIM)

configure_file(cmake/targets.cmake.in gomoku-targets.cmake @ONLY)
include("${PROJECT_BINARY_DIR}/gomoku-targets.cmake")
_gomoku_import("${root}/include" "${out}" "${out}" GLOBAL)
add_dependencies(gomoku::static gomoku_cargo)
add_dependencies(gomoku::shared gomoku_cargo)

if(GOMOKU_INSTALL)
  include(GNUInstallDirs)
  include(CMakePackageConfigHelpers)
  set(lib_dir "${CMAKE_INSTALL_LIBDIR}")
  set(shared_dir "${lib_dir}")
  if(WIN32)
    set(shared_dir "${CMAKE_INSTALL_BINDIR}")
  endif()
  set(package_dir "${lib_dir}/cmake/gomoku")

  configure_package_config_file(cmake/config.cmake.in gomoku-config.cmake
    INSTALL_DESTINATION "${package_dir}" PATH_VARS CMAKE_INSTALL_INCLUDEDIR lib_dir shared_dir)
  write_basic_package_version_file(gomoku-config-version.cmake COMPATIBILITY SameMajorVersion)
  # Paths are relative to the .pc file, so that the prefix can be moved.
  file(RELATIVE_PATH pc_to_include
    "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  list(JOIN system_libs " " pc_system_libs)
  configure_file(cmake/gomoku.pc.in gomoku.pc @ONLY)

  install(DIRECTORY "${root}/include/" TYPE INCLUDE)
  install(FILES "${out}/${static}" "${out}/${linked}" TYPE LIB)
  install(PROGRAMS "${out}/${shared}" DESTINATION "${shared_dir}")
  install(FILES "${PROJECT_BINARY_DIR}/gomoku.pc" DESTINATION "${lib_dir}/pkgconfig")
  install(FILES "${PROJECT_BINARY_DIR}/gomoku-config.cmake"
                "${PROJECT_BINARY_DIR}/gomoku-config-version.cmake"
                "${PROJECT_BINARY_DIR}/gomoku-targets.cmake" DESTINATION "${package_dir}")
  install(FILES "${root}/LICENSE-APACHE" "${root}/LICENSE-MIT" TYPE DOC)
endif()
