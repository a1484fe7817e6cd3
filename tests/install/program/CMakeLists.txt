cmake_minimum_required(VERSION 3.13)
project(game C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(PACHISI REQUIRED IMPORTED_TARGET pachisi>=1.0)

add_executable(shared game.c)
target_link_libraries(shared PkgConfig::PACHISI)

add_executable(static game.c)
target_compile_options(static PRIVATE ${PACHISI_STATIC_CFLAGS})
target_link_libraries(static -static ${PACHISI_STATIC_LDFLAGS})
