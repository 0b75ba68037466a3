fn main() {
    lab::main();
}
