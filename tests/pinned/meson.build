pinned = static_library('pinned', 'pinned.c', dependencies: core, build_by_default: false)

# For a browser it is one script, with its module inside.
one_script = ['-sSINGLE_FILE', '-sENVIRONMENT=web', '-sTOTAL_STACK=8MB', '-sALLOW_MEMORY_GROWTH']
executable('print-pinned', 'print.c', link_with: pinned, dependencies: core,
  link_args: host_machine.system() == 'emscripten' ? one_script : [], build_by_default: false)
