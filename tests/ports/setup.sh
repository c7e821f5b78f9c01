# Sourced after scripts/setup.sh: what the tests and the benchmark of the page need.

puppeteer_version=24.43.1

prepare_browser() {
    local folder=$root/build-ports
    install_packages chromium npm
    if ! grep -qs "\"version\": \"$puppeteer_version\"" "$folder/node_modules/puppeteer-core/package.json"; then
        mkdir -p "$folder"
        quietly npm install --prefix "$folder" --no-save --ignore-scripts "puppeteer-core@$puppeteer_version"
    fi
    export NODE_PATH=$folder/node_modules
}
